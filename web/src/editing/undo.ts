import { computed, signal } from "@preact/signals";
import type { RoomClient } from "../client/room-client";
import { announce, toast } from "../common/feedback";
import type { Answer } from "../net/outbox";
import type { Command } from "../protocol/messages";

/** Something of this tab's own to put back on an undo or a redo, such as the draft or the selection. */
export interface Reversible {
  undo(): void;
  redo(): void;
}

type Direction = keyof Reversible;

interface Step {
  /** The server knows nothing of a change to the draft. */
  readonly ofDraft: boolean;
  readonly local?: Reversible;
  /** The number that the server gave the edit. */
  edit?: number;
}

/** The edit that an undo is after, as far as the page knows: one of this player's, with this number or a lower one. */
export interface Sought {
  readonly player: string | undefined;
  readonly latestEdit: number;
}

const MOST_STEPS = 200;
const OPPOSITE = { undo: "redo", redo: "undo" } as const;
/** After any other refusal, such as `busy`, the step is still there to try again. */
const FINAL_REFUSALS = ["too_old", "nothing_to_undo", "nothing_to_redo"] as const;

/**
 * The player's undo and redo. The server decides what they do to the board. This only remembers how changes to the
 * draft fell between the edits, so that one key goes back through both in order.
 */
export class Undo {
  /** Set when the server could not reach an edit. */
  readonly tooOld = signal<Sought | undefined>(undefined);
  private readonly steps = { undo: signal<readonly Step[]>([]), redo: signal<readonly Step[]>([]) };
  private readonly onServer = signal({ undo: false, redo: false });
  private readonly unanswered = signal(0);
  /** Whether the host's latest action was to take back a player's edits. Undo then reverses that, as Redo does. */
  private readonly tookBackPlayer = signal(false);
  private earliestUndone = Infinity;

  readonly canUndo = computed(() => this.tookBackPlayer.value || this.can("undo"));
  readonly canRedo = computed(() => this.can("redo"));

  constructor(private readonly client: RoomClient) {
    client.listen((message) => {
      if (message.type === "undoable") this.onServer.value = message;
    });
  }

  /** Whether the server has yet to answer an edit, an undo or a redo. */
  get waiting(): boolean {
    return this.unanswered.value > 0;
  }

  /** Sends the commands of one edit. Resolves to whether all were applied. */
  async send(commands: readonly Command[], local?: Reversible): Promise<boolean> {
    const step: Step = { ofDraft: false, local };
    this.record(step);
    this.earliestUndone = Infinity;
    const answers = await this.counted(Promise.all(commands.map((command) => this.client.send(command))));
    const applied = answers.find((answer) => answer.ok);
    if (applied) step.edit = applied.moment?.edit;
    else this.forget((other) => other === step);
    return answers.every(({ ok }) => ok);
  }

  recordDraftChange(change: Reversible): void {
    this.record({ ofDraft: true, local: change });
  }

  forgetDraftChanges(): void {
    this.forget(({ ofDraft }) => ofDraft);
  }

  /** Takes back the player's latest step, or puts back the one that they last took back. */
  async go(pressed: Direction): Promise<void> {
    const direction = this.tookBackPlayer.value ? "redo" : pressed;
    this.tookBackPlayer.value = false;
    // The server may hold steps that this page does not, as after a reload. They take their turn too.
    const step = this.steps[direction].value.at(-1) ?? { ofDraft: false };
    this.turn(step, direction);
    if (step.ofDraft) return step.local?.[direction]();
    const sought = { player: this.client.me.value.id, latestEdit: this.earliestUndone - 1 };
    const answer = await this.request({ type: direction }, sought);
    if (!answer.ok) {
      const isGone = FINAL_REFUSALS.some((code) => code === answer.code);
      return isGone ? this.forget((other) => other === step) : this.turn(step, OPPOSITE[direction]);
    }
    // A plan's edits have no numbers, and neither has an answer that was lost with a connection.
    const { target } = answer;
    const affected = target === undefined || step.edit === undefined ? step : this.stepOf(target);
    affected?.local?.[direction]();
    if (target !== undefined) this.earliestUndone = direction === "undo" ? target : target + 1;
    announce(direction === "undo" ? "Undone." : "Redone.");
  }

  /** Takes back one edit, whoever made it. */
  async takeBackEdit(edit: number, player: string | undefined): Promise<boolean> {
    this.tookBackPlayer.value = false;
    const step = this.stepOf(edit) ?? { ofDraft: false, edit };
    const { ok } = await this.request({ type: "undo", edit }, { player, latestEdit: edit });
    if (ok) this.turn(step, "undo");
    return ok;
  }

  /** For the host: takes back a player's edits from that number on, or all that are in reach. */
  async takeBackPlayer(player: string, since?: number): Promise<boolean> {
    const { ok } = await this.counted(this.client.send({ type: "undo", player, since }));
    if (ok) this.turn({ ofDraft: false }, "undo");
    this.tookBackPlayer.value ||= ok;
    return ok;
  }

  private async request(command: Command & { type: Direction }, sought: Sought): Promise<Answer> {
    const { connection } = this.client;
    this.tooOld.value = undefined;
    if (!connection.online.value) toast(`You are offline. The ${command.type} follows once you are back.`);
    const answer = await this.counted(this.client.send(command, FINAL_REFUSALS));
    if (answer.ok) return answer;
    if (answer.code === "too_old") this.tooOld.value = sought;
    else if (answer.code === "nothing_to_redo") toast("There is nothing to redo.");
    else if (answer.code === "nothing_to_undo")
      toast("edit" in command ? "That has been taken back already." : "You have nothing to undo.");
    return answer;
  }

  private async counted<T>(answer: Promise<T>): Promise<T> {
    this.unanswered.value++;
    return answer.finally(() => this.unanswered.value--);
  }

  /** The server's word comes late, or not at all while offline, so an unanswered command counts too. */
  private can(direction: Direction): boolean {
    const step = this.steps[direction].value.at(-1);
    if (step?.ofDraft) return true;
    return this.client.mayDraw.value && (this.onServer.value[direction] || (step !== undefined && this.waiting));
  }

  private stepOf(edit: number): Step | undefined {
    return [...this.steps.undo.value, ...this.steps.redo.value].find((step) => step.edit === edit);
  }

  private record(step: Step): void {
    this.tooOld.value = undefined;
    this.tookBackPlayer.value = false;
    this.steps.redo.value = [];
    this.turn(step, "redo");
  }

  /** Notes that a step was taken in one direction, which makes it the next one in the other. */
  private turn(step: Step, direction: Direction): void {
    const other = this.steps[OPPOSITE[direction]];
    this.forget((known) => known === step);
    other.value = [...other.value, step].slice(-MOST_STEPS);
  }

  private forget(matches: (step: Step) => boolean): void {
    for (const steps of Object.values(this.steps)) steps.value = steps.value.filter((step) => !matches(step));
  }
}
