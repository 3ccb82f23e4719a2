import { expect, onTestFinished, test, vi } from "vitest";
import { WorkerSlot } from "./worker-slot";

test("a worker whose script is gone is tried again, but only a few times in an hour of asking", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const make = vi.fn(() => ({ terminate() {} }) as Worker);
  const slot = new WorkerSlot(make, () => {});

  for (let second = 0; second < 3600; second++) {
    slot.get()?.onerror?.(new Event("error") as ErrorEvent);
    vi.advanceTimersByTime(1000);
  }

  expect(make).toHaveBeenCalledTimes(10);
});
