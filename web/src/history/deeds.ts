import { number } from "../common/text";
import { NEUTRAL } from "../life/geometry";
import type { EditRun } from "../net/api";
import type { EditKind, Moment, TimelineMark } from "../protocol/generated";
import type { MomentQuery } from "../protocol/room";

/** One line of who did what: a run of one player's edits, or the start of a round. */
export interface Deed {
  readonly name: string;
  readonly colour: number;
  readonly kind: EditKind | "round";
  readonly count: number;
  readonly before: Moment;
  readonly after: Moment;
  /** Whether it changed the whole board. Only of those is it known whether they are `undone`. */
  readonly marked: boolean;
  readonly undone: boolean;
}

const VERBS: Readonly<Record<EditKind, string>> = {
  place: "placed cells",
  erase: "erased cells",
  move: "moved cells",
  clear: "cleared the board",
  scatter: "scattered cells",
  restore: "restored an earlier board",
  undo: "undid an edit",
  redo: "redid an edit",
};

/** Marks reach further back than runs do, so some have no run, and with that no colour. */
export function deedsOf(runs: readonly EditRun[], marks: readonly TimelineMark[]): Deed[] {
  const deeds = new Map<number, Deed>(runs.map((run) => [run.before.edit, { ...run, marked: false, undone: false }]));
  for (const { action, name, before, undone } of marks) {
    const colour = deeds.get(before.edit)?.colour ?? NEUTRAL;
    const after = { ...before, edit: before.edit + 1 };
    deeds.set(before.edit, { name, colour, kind: action, count: 1, before, after, marked: true, undone });
  }
  return [...deeds.values()].sort((a, b) => a.before.edit - b.before.edit);
}

/** Such as "Ada cleared the board". */
export function describeDeed({ name, kind }: Pick<Deed, "name" | "kind">): string {
  return kind === "round" ? `${name} began` : `${name} ${VERBS[kind]}`;
}

/** The deed whose edit came straight after a moment, as far as that is known. */
function deedAfter(deeds: readonly Deed[], { generation, edit }: MomentQuery): Deed | undefined {
  if (edit === undefined) return undefined;
  return deeds.find(
    ({ before, after }) =>
      (edit === before.edit && generation === before.generation) ||
      (edit >= before.edit && edit < after.edit && generation === after.generation),
  );
}

/** Such as "Just before Ada cleared the board", or else the generation. */
export function describeMoment(deeds: readonly Deed[], moment: MomentQuery): string {
  const deed = deedAfter(deeds, moment);
  return deed ? `Just before ${describeDeed(deed)}` : `Generation ${number(moment.generation)}`;
}
