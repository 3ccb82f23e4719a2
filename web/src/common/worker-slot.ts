import { unlessBlocked } from "./blocked";
import { atEndOfLifetime } from "./lifetime";

const FIRST_PAUSE_MS = 5000;

/**
 * Holds a worker, which starts when it is first needed and ends with the running lifetime. One that fails is started again
 * after a pause that doubles each time: the page may only have been offline, but an upgrade takes the script away for good.
 */
export class WorkerSlot {
  private worker: Worker | undefined;
  private pauseMs = FIRST_PAUSE_MS;
  private pausedUntil = 0;

  constructor(
    private readonly make: () => Worker,
    private readonly onFailure: () => void,
  ) {
    atEndOfLifetime(() => this.worker?.terminate());
  }

  get isPaused(): boolean {
    return performance.now() < this.pausedUntil;
  }

  /** Nothing during a pause, or if the browser forbids workers. */
  get(): Worker | undefined {
    if (!this.isPaused) this.worker ??= unlessBlocked(() => this.start());
    return this.worker;
  }

  private start(): Worker {
    const worker = this.make();
    worker.onerror = () => {
      worker.terminate();
      this.worker = undefined;
      this.pausedUntil = performance.now() + this.pauseMs;
      this.pauseMs *= 2;
      this.onFailure();
    };
    return worker;
  }
}
