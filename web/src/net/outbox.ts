import type { Moment, WelcomeMessage } from "../protocol/generated";
import type { Command } from "../protocol/messages";

/** `moment` is missing when the ack was lost with a connection, and only the next welcome confirmed the command. */
export type Answer = { ok: true; moment?: Moment } | { ok: false; message: string };

interface Entry {
  readonly command: Command;
  readonly settle: (answer: Answer) => void;
  /** Given when the command is first sent, since only a welcome says which ids are free. */
  id?: number;
  sent: boolean;
}

const MOST_WAITING = 256;

/** A player's unanswered commands, kept across connections so that each is applied exactly once. */
export class Outbox {
  private entries: Entry[] = [];
  private lastId = 0;

  add(command: Command): Promise<Answer> {
    return new Promise((settle) => {
      if (this.entries.length < MOST_WAITING) this.entries.push({ command, settle, sent: false });
      else settle({ ok: false, message: "Too many changes are waiting for the server." });
    });
  }

  /** The commands that this connection has not carried yet, in order. */
  takeUnsent(): (Command & { id: number })[] {
    return this.entries
      .filter((entry) => !entry.sent)
      .map((entry) => {
        entry.sent = true;
        entry.id ??= ++this.lastId;
        return { ...entry.command, id: entry.id };
      });
  }

  answer(id: number, answer: Answer): void {
    this.entries.find((entry) => entry.id === id)?.settle(answer);
    this.entries = this.entries.filter((entry) => entry.id !== id);
  }

  /** Settles what the server decided before a new connection, and marks the rest to be sent again. */
  resume({ lastId, refused }: Pick<WelcomeMessage, "lastId" | "refused">): void {
    this.lastId = Math.max(this.lastId, lastId);
    for (const entry of this.entries) {
      entry.sent = false;
      if (entry.id === undefined || entry.id > lastId) continue;
      const code = refused.find(({ id }) => id === entry.id)?.code.replaceAll("_", " ");
      this.answer(entry.id, code ? { ok: false, message: `The server refused a change: ${code}.` } : { ok: true });
    }
  }

  /** The server closed the socket over a message's size, and would do so again if it were resent. */
  dropLargest(): void {
    const size = (entry: Entry) => JSON.stringify(entry.command).length;
    const [largest] = this.entries.filter((entry) => entry.sent).sort((a, b) => size(b) - size(a));
    if (largest?.id) this.answer(largest.id, { ok: false, message: "That change is too large for this server." });
  }
}
