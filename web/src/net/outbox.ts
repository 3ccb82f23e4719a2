import { signal } from "@preact/signals";
import { toast } from "../common/feedback";
import type { Stored } from "../common/storage";
import type { ErrorCode, Moment, WelcomeMessage } from "../protocol/generated";
import type { Command } from "../protocol/messages";

/** `moment` is missing when the ack was lost with a connection, and only the next welcome confirmed the command. */
export type Answer = { ok: true; moment?: Moment; target?: number } | { ok: false; message: string; code?: ErrorCode };

/** A command as it is stored, for the page that follows a reload. */
export interface Unanswered {
  readonly command: Command;
  /** Given when the command is first sent, since only a welcome says which ids are free. */
  id?: number;
}

interface Entry extends Unanswered {
  readonly settle: (answer: Answer) => void;
  sent: boolean;
}

type Store = Pick<Stored<readonly Unanswered[]>, "read" | "write">;

/** Sent all at once after a reconnect, these fit a server's default burst of 240 commands. */
const MOST_WAITING = 200;

/** A player's unanswered commands, kept across connections and reloads so that each is applied exactly once. */
export class Outbox {
  /** False while the browser cannot store the commands, so that a reload would lose them. */
  readonly stored = signal(true);
  private store: Store | undefined;
  private entries: Entry[] = [];
  private lastId = 0;

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  /** Takes over what an earlier page left in the store, and keeps the store current from now on. */
  keepIn(store: Store): void {
    const settle = (answer: Answer) => answer.ok || toast(answer.message, "error");
    if (!this.store) this.entries.unshift(...store.read().map((left) => ({ ...left, settle, sent: false })));
    this.store = store;
    this.save();
  }

  add(command: Command): Promise<Answer> {
    return new Promise((settle) => {
      if (this.entries.length < MOST_WAITING) this.entries.push({ command, settle, sent: false });
      else settle({ ok: false, message: "Too many changes are waiting for the server." });
      this.save();
    });
  }

  /** The commands that this connection has not carried yet, in order. */
  takeUnsent(): (Command & { id: number })[] {
    const unsent = this.entries
      .filter((entry) => !entry.sent)
      .map((entry) => {
        entry.sent = true;
        entry.id ??= ++this.lastId;
        return { ...entry.command, id: entry.id };
      });
    // An id is stored before it is sent. Otherwise the next page would send the command again under a new one.
    this.save();
    return unsent;
  }

  answer(id: number, answer: Answer): void {
    this.entries.find((entry) => entry.id === id)?.settle(answer);
    this.entries = this.entries.filter((entry) => entry.id !== id);
    this.save();
  }

  /** Settles what the server decided before a new connection, and marks the rest to be sent again. */
  resume({ lastId, refused }: Pick<WelcomeMessage, "lastId" | "refused">): void {
    this.lastId = Math.max(this.lastId, lastId, ...this.entries.map(({ id = 0 }) => id));
    for (const entry of this.entries) {
      entry.sent = false;
      if (entry.id === undefined || entry.id > lastId) continue;
      const code = refused.find(({ id }) => id === entry.id)?.code;
      const message = `The server refused a change: ${code?.replaceAll("_", " ")}.`;
      this.answer(entry.id, code ? { ok: false, message, code } : { ok: true });
    }
  }

  /** The server closed the socket over a message's size, and would do so again if it were resent. */
  dropLargest(): void {
    const size = (entry: Entry) => JSON.stringify(entry.command).length;
    const [largest] = this.entries.filter((entry) => entry.sent).sort((a, b) => size(b) - size(a));
    if (largest?.id) this.answer(largest.id, { ok: false, message: "That change is too large for this server." });
  }

  private save(): void {
    if (!this.store) return;
    const stored = this.store.write(this.entries.map(({ command, id }) => ({ command, id })));
    // An outdated list is worse than none, as it may lack the id of a command that has been sent since.
    if (!stored) this.store.write([]);
    this.stored.value = stored;
  }
}
