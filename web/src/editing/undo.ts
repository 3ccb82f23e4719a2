import { computed, signal } from "@preact/signals";

export interface Undoable {
  undo(): void;
  redo(): void;
  /** False once the board has moved on, so that undoing would no longer put things back. */
  applies(): boolean;
}

const MOST_STEPS = 200;
const OFFER_MS = 12_000;

export class UndoStack {
  /** The latest whole-board edit. For a few seconds it can be undone even if the board has moved on. */
  readonly offer = signal<{ text: string; step: Undoable } | undefined>(undefined);
  private readonly done = signal<readonly Undoable[]>([]);
  private readonly undone = signal<readonly Undoable[]>([]);
  private readonly nextUndo = computed(
    () => this.offer.value?.step ?? this.done.value.findLast((step) => step.applies()),
  );
  private readonly nextRedo = computed(() => this.undone.value.findLast((step) => step.applies()));
  readonly canUndo = computed(() => this.nextUndo.value !== undefined);
  readonly canRedo = computed(() => this.nextRedo.value !== undefined);

  push(step: Undoable): void {
    this.offer.value = undefined;
    this.done.value = [...this.done.value, step].slice(-MOST_STEPS);
    this.undone.value = [];
  }

  pushWithOffer(text: string, step: Undoable): void {
    this.push(step);
    this.offer.value = { text, step };
    setTimeout(() => this.withdraw(step), OFFER_MS);
  }

  /** Forgets a step, such as one that the server refused. */
  remove(step: Undoable): void {
    this.withdraw(step);
    this.done.value = this.done.value.filter((other) => other !== step);
    this.undone.value = this.undone.value.filter((other) => other !== step);
  }

  undo(): void {
    const step = this.nextUndo.value;
    if (!step) return;
    this.remove(step);
    this.undone.value = [...this.undone.value, step];
    step.undo();
  }

  redo(): void {
    const step = this.nextRedo.value;
    if (!step) return;
    this.remove(step);
    this.done.value = [...this.done.value, step];
    step.redo();
  }

  private withdraw(step: Undoable): void {
    if (this.offer.value?.step === step) this.offer.value = undefined;
  }
}
