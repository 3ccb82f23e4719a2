import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection";

const [SNAPSHOT, DIFF, UNKNOWN] = [1, 2, 77];
const LONGEST_BACK_OFF_MS = 5000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Opens a connection whose sockets the test drives. */
function connect() {
  const sockets: FakeSocket[] = [];
  class FakeSocket {
    static readonly OPEN = 1;
    onmessage: ((event: { data: ArrayBuffer }) => void) | null = null;
    onclose: ((event: { code: number }) => void) | null = null;
    readonly close = vi.fn();
    constructor() {
      sockets.push(this);
    }
  }
  vi.stubGlobal("WebSocket", FakeSocket);
  const applied: (number | undefined)[] = [];
  const closedForGood = vi.fn();
  new Connection("ws://petri.test", {
    hello: vi.fn(),
    message: vi.fn(),
    frame: (bytes) => applied.push(bytes[1]),
    closedForGood,
  }).open();
  return {
    sockets,
    /** The `seq` of each frame that was passed on. */
    applied,
    closedForGood,
    deliver: (kind: number, seq: number) =>
      sockets.at(-1)?.onmessage?.({ data: Uint8Array.of(kind, seq, 0, 0, 0).buffer }),
  };
}

test.each([4000, 4006, 4007, 4999])("close code %i is final", (code) => {
  const { sockets, closedForGood } = connect();
  sockets[0]?.onclose?.({ code });
  vi.advanceTimersByTime(LONGEST_BACK_OFF_MS);
  expect(closedForGood).toHaveBeenCalledExactlyOnceWith(code, undefined);
  expect(sockets).toHaveLength(1);
});

test.each([1000, 1006, 1009, 1012, 1013, 3999])("close code %i is followed by a reconnect", (code) => {
  const { sockets, closedForGood } = connect();
  sockets[0]?.onclose?.({ code });
  vi.advanceTimersByTime(LONGEST_BACK_OFF_MS);
  expect(closedForGood).not.toHaveBeenCalled();
  expect(sockets).toHaveLength(2);
});

test("diffs follow each other, a snapshot may skip, and an unknown kind does not count", () => {
  const { sockets, applied, deliver } = connect();
  deliver(SNAPSHOT, 7);
  deliver(DIFF, 8);
  deliver(SNAPSHOT, 20);
  deliver(UNKNOWN, 99);
  deliver(DIFF, 21);
  vi.advanceTimersByTime(LONGEST_BACK_OFF_MS);
  expect(applied).toEqual([7, 8, 20, 99, 21]);
  expect(sockets).toHaveLength(1);
});

test.each([9, 7])("diff %i after frame 7 is dropped, and a new socket brings a snapshot", (seq) => {
  const { sockets, applied, deliver } = connect();
  deliver(SNAPSHOT, 7);
  deliver(DIFF, seq);
  deliver(DIFF, 8);
  expect(sockets[0]?.close).toHaveBeenCalled();
  vi.advanceTimersByTime(LONGEST_BACK_OFF_MS);
  expect(sockets).toHaveLength(2);
  deliver(SNAPSHOT, 12);
  deliver(DIFF, 13);
  expect(applied).toEqual([7, 12, 13]);
});

test("a new socket's diff cannot continue the old socket's frames", () => {
  const { sockets, applied, deliver } = connect();
  deliver(SNAPSHOT, 7);
  sockets[0]?.onclose?.({ code: 1012 });
  vi.advanceTimersByTime(LONGEST_BACK_OFF_MS);
  deliver(DIFF, 8);
  expect(applied).toEqual([7]);
});
