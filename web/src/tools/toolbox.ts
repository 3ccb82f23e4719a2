import { computed, signal } from "@preact/signals";
import { announce, toast } from "../common/feedback";
import { touchScreen } from "../common/preferences";
import { colourName } from "../common/text";
import type { Stamp } from "../editing/stamps";
import { centreOf, contains, grow, locate, type Point, wholeBoard } from "../life/geometry";
import { Brush } from "./brush";
import { SelectTool } from "./select";
import { StampTool } from "./stamp";
import type { Tool, ToolDependencies } from "./tool";

export type ToolName = "draw" | "erase" | "stamp" | "select" | "inspect" | "pan";

const EDITING: readonly ToolName[] = ["draw", "erase", "stamp"];

/** The current tool, and the cell that the pointer or the keyboard is on. */
export class Toolbox {
  readonly draw: Brush;
  readonly erase: Brush;
  readonly stamp: StampTool;
  readonly select: SelectTool;
  readonly cursor = signal<Point | undefined>(undefined);
  /** Whether the arrow keys, and not a pointer, put the cursor there. */
  readonly keyboard = signal(false);
  /** The tool that the player last chose, which `name` overrules while editing is not allowed. */
  readonly chosen = signal<ToolName>("draw");
  private keyHeld = false;

  readonly mayEdit = computed(() => this.deps.client.mayDraw.value && !this.deps.playback.inPast.value);
  readonly name = computed(() => (this.allows(this.chosen.value) ? this.chosen.value : "pan"));
  /** The cells of the stamp that is being aimed. */
  readonly ghost = computed(() => (this.name.value === "stamp" ? this.stamp.cells.value : []));

  constructor(private readonly deps: ToolDependencies) {
    const { client, editor, boardCommands } = deps;
    this.draw = new Brush(client, editor, "draw");
    this.erase = new Brush(client, editor, "erase");
    this.stamp = new StampTool(client, editor, boardCommands);
    this.select = new SelectTool(deps);
  }

  /** Undefined for Pan and Inspect, which take no gestures. */
  get tool(): Tool | undefined {
    const name = this.name.value;
    return name === "pan" || name === "inspect" ? undefined : this[name];
  }

  allows(name: ToolName): boolean {
    return this.mayEdit.value || !EDITING.includes(name);
  }

  choose(name: ToolName): void {
    this.tool?.cancel();
    this.keyHeld = false;
    if (name !== "select") this.select.drop();
    this.chosen.value = name;
    this.stamp.aim.value =
      name === "stamp" ? (this.cursor.value ?? (touchScreen.value ? this.middle() : undefined)) : undefined;
  }

  pickStamp(stamp: Stamp): void {
    this.deps.playback.goLive();
    if (!this.mayEdit.value) toast("You cannot place cells in this room right now.", "error");
    const aim = this.stamp.aim.value;
    this.stamp.pick(stamp);
    this.choose("stamp");
    this.stamp.aim.value ??= aim ?? this.middle();
    const { viewport } = this.deps;
    const { width, height } = viewport.visible.value;
    const corner = this.stamp.corner.value;
    if (corner && (stamp.pattern.width > width || stamp.pattern.height > height) && !viewport.locked.value) {
      viewport.show(grow({ ...corner, width: stamp.pattern.width, height: stamp.pattern.height }, 4));
    }
  }

  selectAll(): void {
    const { world, overview } = this.deps.client;
    this.choose("select");
    this.select.area.value = world.topology === "plane" ? overview.value?.bounds : wholeBoard(world);
  }

  /** Moves the cursor, or takes it off the board. */
  point(cell: Point | undefined, byKeyboard = false): void {
    const previous = this.cursor.value;
    this.keyboard.value = byKeyboard;
    if (cell?.x === previous?.x && cell?.y === previous?.y) return;
    this.cursor.value = cell;
    this.deps.presence.share(cell);
    if (cell && this.name.value === "stamp") this.stamp.drag(cell);
  }

  /** Hides the stamp's ghost until the pointer is back. */
  putAway(): void {
    if (!this.keyboard.value) this.stamp.aim.value = undefined;
  }

  moveCursor(dx: number, dy: number): void {
    const { viewport, client, editor } = this.deps;
    const from = this.cursor.value;
    const inSight = from && contains(grow(viewport.visible.value, 8), from.x, from.y);
    const cell = inSight ? { x: from.x + dx, y: from.y + dy } : this.middle();
    const place = locate(client.world, cell.x, cell.y);
    if (!place) return;
    this.point(cell, true);
    if (this.keyHeld) this.tool?.drag(cell);
    viewport.reveal(cell);
    announce(`${place.x}, ${place.y}: ${editor.draft.value.at(cell) ? "Draft" : colourName(editor.colourAt(cell))}`);
  }

  /** A click from the keyboard. A selection needs a drag, so there one press starts it and the next ends it. */
  useAtCursor(): void {
    if (!this.cursor.value) this.moveCursor(0, 0);
    const cell = this.cursor.value;
    const tool = this.tool ?? (this.mayEdit.value ? this.draw : undefined);
    if (!cell || !tool) return;
    if (!this.keyHeld) tool.press(cell, false);
    this.keyHeld = tool === this.select && !this.keyHeld;
    if (!this.keyHeld) tool.release();
  }

  /** Drops the draft, else the selection, else returns to the Draw tool. Returns false if there was nothing to drop. */
  drop(): boolean {
    const { editor } = this.deps;
    if (editor.draft.value.size) editor.setDraft(editor.empty);
    else if (this.select.outline.value) {
      this.keyHeld = false;
      this.select.drop();
    } else if (this.chosen.value !== "draw") this.choose("draw");
    else return false;
    return true;
  }

  private middle(): Point {
    const { client, viewport } = this.deps;
    const { x, y } = centreOf(client.mode.editArea?.value ?? viewport.visible.value);
    return { x: Math.floor(x), y: Math.floor(y) };
  }
}
