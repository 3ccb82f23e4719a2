import { type Signal, signal } from "@preact/signals";
import type { RoomClient } from "../client/room-client";
import { announce, toast } from "../common/feedback";
import { count } from "../common/text";
import { CellSet } from "../life/cell-set";
import { type Cell, DEAD, locate, type Point } from "../life/geometry";
import { uncoloured } from "../life/pattern";
import type { Command } from "../protocol/messages";
import type { Undoable, UndoStack } from "./undo";

/** Cells to kill, and then cells to bring to life. */
export interface Edit {
  readonly place: CellSet;
  readonly erase: CellSet;
}

/** Splits an edit that is too large for one command. */
export function commandsFor(place: readonly Cell[], erase: readonly Cell[], limit: number): Command[] {
  if (place.length && erase.length && place.length + erase.length <= limit)
    return [{ type: "place", cells: place, erase }];
  const chunks = (type: "place" | "erase", cells: readonly Cell[]) =>
    Array.from({ length: Math.ceil(cells.length / limit) }, (_, i) => ({
      type,
      cells: cells.slice(i * limit, (i + 1) * limit),
    }));
  return [...chunks("erase", erase), ...chunks("place", place)];
}

/** The player's changes to cells: the private draft, and edits on their way to the server. */
export class Editor {
  readonly empty: CellSet;
  readonly draft: Signal<CellSet>;
  /** Edits that the server has not answered yet. They are drawn over the board, which only frames may change. */
  readonly pending = signal<readonly Edit[]>([]);

  constructor(
    private readonly client: RoomClient,
    private readonly undoStack: UndoStack,
  ) {
    this.empty = new CellSet(client.world);
    this.draft = signal(this.empty);
  }

  /** A cell's colour once the pending edits are in. */
  colourAt(point: Point): number {
    const own = this.client.colour.value;
    for (const { place, erase } of this.pending.value.toReversed()) {
      const placed = place.at(point);
      if (placed) return placed[2] ?? own;
      if (erase.at(point)) return DEAD;
    }
    const privateCells = this.client.mode.privateCells?.value;
    if (privateCells) return privateCells.at(point) ? own : DEAD;
    return this.client.live.board.get(point.x, point.y);
  }

  /** Why the server would refuse these cells, where the page can tell beforehand. */
  objectionTo(cells: readonly Cell[]): string | undefined {
    const { world, mode } = this.client;
    if (world.topology === "walled" && cells.some(([x, y]) => !locate(world, x, y)))
      return "That reaches past the walls.";
    return mode.objectionTo?.(cells);
  }

  /** Sends an edit, which can be undone while the board stands still. Resolves to whether it was applied. */
  async apply(place: readonly Cell[], erase: readonly Cell[] = []): Promise<boolean> {
    const before = [...erase, ...place].map(([x, y]): Cell => [x, y, this.colourAt({ x, y })]);
    const [alive, dead] = [before.filter((cell) => cell[2]), before.filter((cell) => !cell[2])];
    const step: Undoable = {
      undo: () => this.send(alive, dead),
      redo: () => this.send(place, erase),
      applies: this.whileStill(),
    };
    this.undoStack.push(step);
    const applied = await this.send(place, erase);
    if (!applied) this.undoStack.remove(step);
    return applied;
  }

  setDraft(next: CellSet, previous = this.draft.value): void {
    const show = (draft: CellSet) => () => {
      this.draft.value = draft;
    };
    this.draft.value = next;
    this.undoStack.push({
      undo: show(previous),
      redo: show(next),
      applies: () => this.draft.value === next || this.draft.value === previous,
    });
  }

  /** A draft that the server refuses goes away, but Undo brings it back. */
  async placeDraft(): Promise<void> {
    const draft = this.draft.value;
    const objection = this.objectionTo(draft.cells);
    if (objection) return toast(objection, "error");
    this.draft.value = this.empty.changed([]);
    if (await this.apply(draft.cells)) announce(`Placed ${count(draft.size, "cell")}.`);
    else this.setDraft(this.draft.value, this.draft.value.changed(draft.cells));
  }

  /** Returns a check of whether an edit made now can still be undone, which ends when the board runs or steps. */
  whileStill(): () => boolean {
    const { mode, mayDraw } = this.client;
    const [scope, wasRunning] = [mode.undoScope.value, mode.running.value];
    return () => !wasRunning && !mode.running.value && mayDraw.value && mode.undoScope.value === scope;
  }

  private async send(place: readonly Cell[], erase: readonly Cell[]): Promise<boolean> {
    const { client } = this;
    const placed = this.empty.changed(client.mode.keepsColours ? place : uncoloured(place));
    const edit = { place: placed, erase: this.empty.changed(uncoloured(erase), place) };
    this.pending.value = [...this.pending.value, edit];
    const commands = commandsFor(edit.place.cells, edit.erase.cells, client.welcome.value.limits.cells);
    const answers = await Promise.all(commands.map((command) => client.send(command)));
    this.pending.value = this.pending.value.filter((other) => other !== edit);
    return answers.every(({ ok }) => ok);
  }
}
