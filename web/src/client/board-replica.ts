import { signal } from "@preact/signals";
import { Board } from "../life/board";
import { type Area, covers, type World } from "../life/geometry";
import { applyFrame, type Frame } from "../protocol/frame";

const NO_FRAME: Frame = { seq: -1, generation: 0, edit: 0, population: {}, view: { x: 0, y: 0, width: 0, height: 0 } };

/** A copy of the server's board, changed only by frames. `board` is no signal, so read `frame` to follow its changes. */
export class BoardReplica {
  readonly board: Board;
  readonly frame = signal(NO_FRAME);

  constructor(world: World) {
    this.board = new Board(world);
  }

  apply(bytes: Uint8Array): void {
    this.frame.value = applyFrame(bytes, this.board, this.frame.peek());
  }

  covers(area: Area): boolean {
    const { view } = this.frame.value;
    return !view || covers(this.board.world, view, area);
  }
}
