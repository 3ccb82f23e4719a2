import { expect, onTestFinished, test, vi } from "vitest";
import { throttle } from "./timing";

test("a throttle passes the first value at once and the last one late", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const seen: number[] = [];
  const offer = throttle(100, (value: number) => seen.push(value));
  for (const value of [1, 2, 3]) {
    offer(value);
    await vi.advanceTimersByTimeAsync(10);
  }
  expect(seen).toEqual([1]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(seen).toEqual([1, 3]);
});
