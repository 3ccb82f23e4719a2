import { computed, signal } from "@preact/signals";
import { type Area, between, type Cell, clip, covers, type Point } from "../life/geometry";
import { type Pattern, shift } from "../life/pattern";
import { attempt, toast } from "../state/feedback";
import type { Table } from "../state/table";
import type { Tool } from "./tool";

type Gesture = { kind: "marking"; from: Point; to: Point } | { kind: "moving"; from: Point; to: Point; load: Pattern };

/** Marks a rectangle, and moves its cells when it is dragged. */
export class SelectTool implements Tool {
  readonly area = signal<Area | undefined>(undefined);
  private readonly gesture = signal<Gesture | undefined>(undefined);

  /** The rectangle to draw, and the cells that travel with it. */
  readonly outline = computed((): { area: Area; load?: Pattern } | undefined => {
    const [area, gesture] = [this.area.value, this.gesture.value];
    if (gesture?.kind === "marking") return { area: clip(this.table.session.world, between(gesture.from, gesture.to)) };
    if (!area || !gesture) return area && { area };
    const { from, to, load } = gesture;
    return { area: { ...area, x: area.x + to.x - from.x, y: area.y + to.y - from.y }, load };
  });

  constructor(private readonly table: Pick<Table, "session" | "editor" | "history" | "exporter">) {}

  get editable(): boolean {
    const { session, history } = this.table;
    return session.mayDraw.value && !history.inPast.value && session.phase.value !== "running";
  }

  press(cell: Point): void {
    const { session } = this.table;
    const area = this.area.value;
    const grabs =
      area && this.editable && covers(session.world, area, between(cell, cell)) && session.live.covers(area);
    this.gesture.value = grabs
      ? { kind: "moving", from: cell, to: cell, load: { ...area, cells: this.cellsIn(area) } }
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
    if (this.area.value && (await this.table.exporter.copy(this.area.value))) await this.erase();
  }

  async erase(): Promise<void> {
    const { session, editor, exporter } = this.table;
    const area = this.area.value;
    if (!area || !this.editable) return;
    const cells = session.live.covers(area)
      ? this.cellsIn(area)
      : await attempt(async () => (await exporter.boardWith(area)).cellsIn(area));
    if (cells?.length) await editor.apply([], shift(cells, area));
  }

  /** Takes the cells as they are now, since a running board has changed during the drag. */
  private move(from: Area, to: Area): void {
    const { editor, session } = this.table;
    const cells = this.cellsIn(from);
    const placed = shift(cells, to);
    const objection = session.phase.value ? undefined : editor.objectionTo(placed);
    if (objection) toast(objection, "error");
    else {
      this.area.value = to;
      if (cells.length) editor.apply(placed, shift(cells, from));
    }
  }

  private cellsIn(area: Area): Cell[] {
    const { session, editor } = this.table;
    if (session.phase.value !== "planning") return session.live.board.cellsIn(area);
    const planned = editor.plan.value;
    const places = Array.from(
      { length: area.width * area.height },
      (_, i): Cell => [i % area.width, Math.floor(i / area.width)],
    );
    return places.filter(([x, y]) => planned.at({ x: area.x + x, y: area.y + y }));
  }
}
