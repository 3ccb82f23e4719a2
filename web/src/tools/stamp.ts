import { computed, signal } from "@preact/signals";
import type { RoomClient } from "../client/room-client";
import { announce, toast } from "../common/feedback";
import { touchScreen } from "../common/preferences";
import type { BoardCommands } from "../editing/board-commands";
import type { Editor } from "../editing/editor";
import { GLIDER, type Stamp } from "../editing/stamps";
import { locate, type Point } from "../life/geometry";
import { flipped, orient, shift, turned, UPRIGHT } from "../life/pattern";
import type { Tool } from "./tool";

/** Aims a pattern and places it. A finger hides what it aims at, so a touch only aims and a button places. */
export class StampTool implements Tool {
  readonly stamp = signal(GLIDER);
  /** The cell under the pattern's middle. */
  readonly aim = signal<Point | undefined>(undefined);
  private readonly orientation = signal(UPRIGHT);
  readonly byTouch = signal(touchScreen.peek());

  readonly pattern = computed(() => orient(this.stamp.value.pattern, this.orientation.value));
  readonly corner = computed(() => {
    const [aim, { width, height }] = [this.aim.value, this.pattern.value];
    return aim && { x: aim.x - Math.floor(width / 2), y: aim.y - Math.floor(height / 2) };
  });
  /** The cells as aimed. An upload has too many to list on each move. */
  readonly cells = computed(() =>
    this.corner.value && !this.stamp.value.handle ? shift(this.pattern.value.cells, this.corner.value) : [],
  );
  readonly objection = computed(() => this.editor.objectionTo(this.cells.value));

  constructor(
    private readonly client: RoomClient,
    private readonly editor: Editor,
    private readonly boardCommands: BoardCommands,
  ) {}

  pick(stamp: Stamp): void {
    if (stamp !== this.stamp.value) this.orientation.value = UPRIGHT;
    this.stamp.value = stamp;
  }

  turn(): void {
    this.orientation.value = turned(this.orientation.value);
  }

  flip(): void {
    this.orientation.value = flipped(this.orientation.value);
  }

  async place(): Promise<void> {
    const [corner, cells, objection] = [this.corner.value, this.cells.value, this.objection.value];
    const { name, handle } = this.stamp.value;
    if (!corner) return;
    if (objection) return toast(objection, "error");
    this.aim.value = undefined;
    const at = locate(this.client.world, corner.x, corner.y) ?? corner;
    const placing = handle
      ? this.boardCommands.editWholeBoard(
          { type: "stamp", handle, ...at, ...this.orientation.value },
          `You placed ${name}.`,
        )
      : this.editor.apply(cells);
    if (await placing) announce(`Placed ${name}.`);
  }

  press(cell: Point, byTouch: boolean): void {
    this.byTouch.value = byTouch;
    this.drag(cell);
  }

  drag(cell: Point): void {
    this.aim.value = cell;
  }

  release(): void {
    if (!this.byTouch.value) this.place();
  }

  cancel(): void {}
}
