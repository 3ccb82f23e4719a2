import { signal } from "@preact/signals";
import { messageOf } from "./text";

export interface Toast {
  readonly text: string;
  readonly tone: "info" | "error";
}

export interface Question {
  readonly title: string;
  readonly text: string;
  /** The last is the main one. Cancel is offered too, or OK if there are none. */
  readonly choices: readonly string[];
  /** Runs within the press on a choice, for what a browser allows only then. */
  onPress?(choice: string): void;
}

const TOAST_MS = { info: 3000, error: 6000 };
const MOST_TOASTS = 3;

export const toasts = signal<readonly Toast[]>([]);
/** Read out by screen readers, and not shown. */
export const announcement = signal("");
export const question = signal<(Question & { answer(choice?: string): void }) | undefined>(undefined);

export function toast(text: string, tone: Toast["tone"] = "info"): void {
  const shown = { text, tone };
  toasts.value = [...toasts.peek().filter((other) => other.text !== text), shown].slice(-MOST_TOASTS);
  setTimeout(() => {
    toasts.value = toasts.peek().filter((other) => other !== shown);
  }, TOAST_MS[tone]);
}

export function announce(text: string): void {
  announcement.value = text;
}

/** For a part of the page that loads when it is needed. An upgrade of the server takes the old page's parts away. */
export function toastNotLoaded(part: string): void {
  toast(`${part} could not be loaded. Petri may have been updated: reload the page.`, "error");
}

/** Runs something that may fail, and shows the player why if it does. */
export async function attempt<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    toast(messageOf(error), "error");
    return undefined;
  }
}

/** Resolves to the player's choice, or to nothing if they cancel. */
export function ask(asked: Question): Promise<string | undefined> {
  question.peek()?.answer();
  return new Promise((resolve) => {
    question.value = {
      ...asked,
      answer(choice) {
        if (choice) asked.onPress?.(choice);
        question.value = undefined;
        resolve(choice);
      },
    };
  });
}
