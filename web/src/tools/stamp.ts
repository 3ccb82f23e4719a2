import { computed, signal } from "@preact/signals";
import { locate, type Point } from "../life/geometry";
import { flipped, orient, type Pattern, shift, turned, UPRIGHT } from "../life/pattern";
import type { Controls } from "../state/controls";
import type { Editor } from "../state/editor";
import { announce, toast } from "../state/feedback";
import { touchScreen } from "../state/preferences";
import type { Session } from "../state/session";
import { GLIDER } from "./palette";
import type { Tool } from "./tool";

export interface Stamp {
  readonly name: string;
  readonly short?: string;
  readonly pattern: Pattern;
  /** Names the server's copy of a pattern that is too large for one command. */
  readonly handle?: string;
}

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
    private readonly session: Session,
    private readonly editor: Editor,
    private readonly controls: Controls,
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
    const at = locate(this.session.world, corner.x, corner.y) ?? corner;
    const placing = handle
      ? this.controls.sweep({ type: "stamp", handle, ...at, ...this.orientation.value }, `You placed ${name}.`)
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
