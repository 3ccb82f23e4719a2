import { computed, type Signal, signal } from "@preact/signals";
import { messageOf } from "../common/text";
import { NEUTRAL } from "../life/geometry";
import { api } from "../net/api";
import { makerPath, roomPath } from "../net/links";
import { leaveFor } from "../net/navigation";
import { createRoom, enterAsHost } from "../net/new-room";
import { markMissing, savedRoom } from "../net/saved-rooms";
import { type OwnPuzzle, ownPuzzles, saveOwnPuzzle } from "../puzzles/own-puzzles";
import type { GoalPlan, PuzzlePlan } from "../puzzles/plan";
import { fileOf, firstGap, type Step } from "./finish";
import { asUsed, GOAL_FORMS } from "./goal-forms";

/** The part of a plan that gestures on the board change. */
export type Layer = { readonly kind: "start" | "zones" } | { readonly kind: "zone" | "pattern"; readonly goal: number };

type Drawn = Pick<PuzzlePlan, "world" | "start" | "zones" | "goals">;

const MOST_UNDO_STEPS = 100;

/** The puzzle that is being made. Each change is stored at once. */
export class Maker {
  readonly plan: Signal<PuzzlePlan>;
  /** The plan as its player would see it. */
  readonly shown = computed(() => ({ ...this.plan.value, goals: this.plan.value.goals.map(asUsed) }));
  readonly step = signal<Step>("Board");
  readonly layer = signal<Layer | undefined>({ kind: "start" });
  /** Of the given cells that are drawn from now on. */
  readonly colour = signal(NEUTRAL);
  /** Why the puzzle could not be tried. */
  readonly problem = signal<{ readonly text: string; readonly step?: Step } | undefined>(undefined);
  readonly whyUnsaved = signal<string | undefined>(undefined);
  readonly canUndo = computed(() => this.earlier.value.length > 0);
  private readonly earlier = signal<readonly Drawn[]>([]);

  constructor(private readonly opened: OwnPuzzle) {
    this.plan = signal(opened.plan);
  }

  /** Its trial room changes it too. */
  private get own(): OwnPuzzle {
    return ownPuzzles.value.find(({ draft }) => draft === this.opened.draft) ?? this.opened;
  }

  change(change: Partial<PuzzlePlan>): void {
    this.plan.value = { ...this.plan.value, ...change };
    this.problem.value = undefined;
    this.save();
  }

  /** A change that Undo takes back. Typed text has the browser's own undo. */
  draw(change: Partial<Drawn>): void {
    const { world, start, zones, goals } = this.plan.value;
    this.earlier.value = [...this.earlier.value, { world, start, zones, goals }].slice(-MOST_UNDO_STEPS);
    this.change(change);
  }

  goalsWith(index: number, change: Partial<GoalPlan>): GoalPlan[] {
    return this.plan.value.goals.map((goal, i) => (i === index ? { ...goal, ...change } : goal));
  }

  undo(): void {
    const [drawn] = this.earlier.value.slice(-1);
    if (!drawn) return;
    this.earlier.value = this.earlier.value.slice(0, -1);
    const now = this.plan.value.goals;
    // Numbers that were typed since then stay.
    const goals = drawn.goals.map((goal, i) =>
      now[i]?.kind === goal.kind ? { ...now[i], zone: goal.zone, pattern: goal.pattern } : goal,
    );
    this.change({ ...drawn, goals });
    if ((this.step.value === "Goal" && goals.some(({ kind }, i) => kind !== now[i]?.kind)) || goals.length < now.length)
      this.open(this.step.value);
  }

  open(step: Step, goal = 0): void {
    this.step.value = step;
    if (step === "Goal") this.turnToGoal(goal);
    else this.layer.value = step === "Board" ? { kind: "start" } : undefined;
  }

  /** Has the board take what a goal needs drawn, if anything. */
  turnToGoal(goal: number): void {
    const { kind = "still" } = this.plan.value.goals[goal] ?? {};
    const { hasPattern, zone } = GOAL_FORMS[kind];
    this.layer.value = hasPattern || zone ? { kind: hasPattern ? "pattern" : "zone", goal } : undefined;
  }

  /** Goes to a room with the puzzle: the one from last time, unless the puzzle has changed or that room has gone. */
  async tryOut(): Promise<void> {
    const gap = firstGap(this.plan.value);
    if (gap) this.open(gap.step, gap.goal);
    this.problem.value = gap;
    if (gap) return;
    const puzzle = fileOf(this.plan.value);
    const { trial } = this.own;
    const of = JSON.stringify(puzzle);
    if (trial?.of === of && (await api.room(trial.room).catch(() => undefined))) return leaveFor(roomPath(trial.room));
    try {
      const room = await createRoom({ mode: "puzzle", puzzle });
      if (trial) await discard(trial.room);
      this.save({ trial: { room: room.id, of } });
      await enterAsHost(room);
    } catch (error) {
      this.problem.value = { text: messageOf(error) };
    }
  }

  private save(change: Partial<OwnPuzzle> = {}): void {
    const isNew = this.own === this.opened;
    this.whyUnsaved.value = saveOwnPuzzle({ ...this.own, ...change, plan: this.plan.value });
    if (isNew && !this.whyUnsaved.value) history.replaceState(null, "", makerPath(this.opened.draft));
  }
}

/** Deletes an outdated trial's room, unless friends are in it. One that is left expires by itself. */
async function discard(id: string): Promise<void> {
  const { hostToken } = savedRoom(id);
  const room = await api.room(id).catch(() => undefined);
  if (!hostToken || room?.players !== 0) return;
  markMissing(id);
  await api.deleteRoom(id, hostToken).catch(() => undefined);
}
