import { computed, signal } from "@preact/signals";
import { attempt, toast } from "../common/feedback";
import { type Area, between, type Cell, clip, covers, type Point } from "../life/geometry";
import { type Pattern, shift } from "../life/pattern";

import type { Tool, ToolDependencies } from "./tool";

type Gesture =
  { kind: "marking"; from: Point; to: Point } | { kind: "moving"; from: Point; to: Point; carried: Pattern };

/** Marks a rectangle, and moves its cells when it is dragged. */
export class SelectTool implements Tool {
  readonly area = signal<Area | undefined>(undefined);
  private readonly gesture = signal<Gesture | undefined>(undefined);

  /** The rectangle to draw, and the cells that travel with it. */
  readonly outline = computed((): { area: Area; carried?: Pattern } | undefined => {
    const [area, gesture] = [this.area.value, this.gesture.value];
    if (gesture?.kind === "marking") return { area: clip(this.deps.client.world, between(gesture.from, gesture.to)) };
    if (!area || !gesture) return area && { area };
    const { from, to, carried } = gesture;
    return { area: { ...area, x: area.x + to.x - from.x, y: area.y + to.y - from.y }, carried };
  });

  constructor(private readonly deps: ToolDependencies) {}

  get editable(): boolean {
    const { client, playback } = this.deps;
    return client.mayDraw.value && !playback.inPast.value && client.mode.acceptsErasing.value;
  }

  press(cell: Point): void {
    const { client } = this.deps;
    const area = this.area.value;
    const grabs = area && this.editable && covers(client.world, area, between(cell, cell)) && client.live.covers(area);
    this.gesture.value = grabs
      ? { kind: "moving", from: cell, to: cell, carried: { ...area, cells: this.cellsIn(area) } }
      : { kind: "marking", from: cell, to: cell };
  }

  drag(cell: Point): void {
    if (this.gesture.value) this.gesture.value = { ...this.gesture.value, to: cell };
  }

  release(): void {
    const [gesture, outline, source] = [this.gesture.value, this.outline.value, this.area.value];
    this.cancel();
    if (!gesture || !outline) return;
    const dragged = gesture.from.x !== gesture.to.x || gesture.from.y !== gesture.to.y;
    if (gesture.kind === "marking") this.area.value = dragged ? outline.area : undefined;
    else if (dragged && source) this.move(source, outline.area);
  }

  cancel(): void {
    this.gesture.value = undefined;
  }

  drop(): void {
    this.cancel();
    this.area.value = undefined;
  }

  async cut(): Promise<void> {
    if (this.area.value && (await this.deps.exporter.copy(this.area.value))) await this.erase();
  }

  async erase(): Promise<void> {
    const { client, editor, exporter } = this.deps;
    const area = this.area.value;
    if (!area || !this.editable) return;
    const cells = client.live.covers(area)
      ? this.cellsIn(area)
      : await attempt(async () => (await exporter.boardWith(area)).cellsIn(area));
    if (cells?.length) await editor.apply([], shift(cells, area));
  }

  /** Takes the cells as they are now, since a running board has changed during the drag. */
  private move(from: Area, to: Area): void {
    const { editor, client } = this.deps;
    const cells = this.cellsIn(from);
    const placed = shift(cells, to);
    // Moving private cells frees as many as it uses, which the check of a placement does not count.
    const objection = client.mode.privateCells?.value ? undefined : editor.objectionTo(placed);
    if (objection) toast(objection, "error");
    else {
      this.area.value = to;
      if (cells.length) editor.apply(placed, shift(cells, from));
    }
  }

  private cellsIn(area: Area): Cell[] {
    const { client } = this.deps;
    const privateCells = client.mode.privateCells?.value;
    if (!privateCells) return client.live.board.cellsIn(area);
    const places = Array.from(
      { length: area.width * area.height },
      (_, i): Cell => [i % area.width, Math.floor(i / area.width)],
    );
    return places.filter(([x, y]) => privateCells.at({ x: area.x + x, y: area.y + y }));
  }
}
