import { signal } from "@preact/signals";
import { messageOf } from "../common/text";
import { sleep } from "../common/timing";
import { ApiError, api } from "../net/api";
import { browserKey } from "../net/identity";

const ASK_EVERY_MS = 1000;
/** A refusal is unlikely to pass within a second. */
const ASK_AFTER_REFUSAL_MS = 5000;

/**
 * Asks for a quick match until there is a rival. It rests while the page is out of view, since a rival would then wait
 * for someone who is not looking.
 */
export class MatchSearch {
  /** Why the last request failed. The search goes on all the same. */
  readonly trouble = signal<string | undefined>(undefined);
  /** Why the server will never pair this player. It ends the search. */
  readonly refusal = signal<string | undefined>(undefined);
  private readonly stopped = new AbortController();
  private asking: Promise<unknown> = Promise.resolve();

  constructor(private readonly onPaired: (room: string) => void) {
    const { signal } = this.stopped;
    document.addEventListener("visibilitychange", () => document.hidden && this.withdraw(), { signal });
    this.run();
  }

  cancel(): void {
    if (this.stopped.signal.aborted) return;
    this.stopped.abort();
    // A request that is under way would start the search again if it came second.
    this.asking.then(() => this.withdraw());
  }

  private async run(): Promise<void> {
    while (!this.stopped.signal.aborted) {
      const asked = document.hidden ? Promise.resolve(ASK_EVERY_MS) : this.ask();
      this.asking = asked;
      await sleep(await asked);
    }
  }

  /** Returns how long to wait before asking again. */
  private async ask(): Promise<number> {
    try {
      const { id, paired } = await api.quickMatch(browserKey());
      this.trouble.value = undefined;
      if (paired && !this.stopped.signal.aborted && !document.hidden) {
        this.stopped.abort();
        this.onPaired(id);
      }
      return ASK_EVERY_MS;
    } catch (error) {
      if (error instanceof ApiError && error.status === 403) {
        this.stopped.abort();
        this.refusal.value = error.message;
      } else this.trouble.value = messageOf(error);
      return error instanceof ApiError && error.status ? ASK_AFTER_REFUSAL_MS : ASK_EVERY_MS;
    }
  }

  /** If this is lost, the server forgets the search by itself a little later. */
  private withdraw(): void {
    api.withdrawFromQuickMatch(browserKey()).catch(() => {});
  }
}
