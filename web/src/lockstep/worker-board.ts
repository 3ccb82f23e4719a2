import { WorkerSlot } from "../common/worker-slot";
import type { Board } from "../life/board";
import { unpackTiles } from "../life/packed-tiles";
import type { Frame } from "../protocol/frame";
import type { MomentQuery } from "../protocol/room";
import type { Stepped, SteppingRequest, SteppingSetup } from "./stepping";

/** The board came out unlike the server's, or the worker could not run. Either way it needs a new snapshot. */
export type SteppingFailure = "mismatch" | "noWorker";

/** A board that a worker has got to. */
export interface Arrival {
  readonly frame: Frame;
  /** False if time ran out on the way. */
  readonly finished: boolean;
  /** Writes it to the page's copy. An arrival may be skipped. */
  write(): Frame;
}

/** Has a worker step a lockstep stream, and brings the page's copy of the board the tiles that have changed. */
export class WorkerBoard {
  private readonly worker = new WorkerSlot(
    () => this.newWorker(),
    () => this.fail(),
  );
  private readonly askers: ((answer: Stepped | SteppingFailure) => void)[] = [];
  private unsent: Uint8Array[] = [];
  /** The revisions of the worker's board and of the copy, when they were last alike. */
  private alike: { theirs: number; ours: number } | undefined;

  constructor(
    private readonly copy: Board,
    private readonly setup: SteppingSetup,
  ) {}

  /** Whether its worker has failed, and is not yet to be tried again. */
  get isPaused(): boolean {
    return this.worker.isPaused;
  }

  /** Begins a new stream. */
  start(snapshot: Uint8Array): void {
    this.unsent = [snapshot];
  }

  add(message: Uint8Array): void {
    this.unsent.push(message);
  }

  async goTo(to: MomentQuery): Promise<Arrival | SteppingFailure> {
    const { copy } = this;
    const since = this.alike?.ours === copy.revision ? this.alike.theirs : -1;
    const answer = await this.ask({ ...this.setup, messages: this.unsent.splice(0), to, since });
    if (typeof answer === "string") return answer;
    const write = () => {
      copy.setRule(answer.rule);
      unpackTiles(answer.tiles, copy);
      this.alike = { theirs: answer.revision, ours: copy.revision };
      return answer.frame;
    };
    return { frame: answer.frame, finished: answer.finished, write };
  }

  private async ask(request: SteppingRequest): Promise<Stepped | SteppingFailure> {
    const worker = this.worker.get();
    if (!worker) return "noWorker";
    worker.postMessage(request);
    return new Promise((resolve) => this.askers.push(resolve));
  }

  private newWorker(): Worker {
    const worker = new Worker(new URL("./stepping.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Stepped | "mismatch">) => this.askers.shift()?.(data);
    return worker;
  }

  private fail(): void {
    this.alike = undefined;
    for (const answer of this.askers.splice(0)) answer("noWorker");
  }
}
