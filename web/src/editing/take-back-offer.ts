import { computed, signal } from "@preact/signals";
import type { RoomClient } from "../client/room-client";
import type { Undo } from "./undo";

/** A player knows of their own edit at once, but may need a while to notice someone else's. */
const OFFER_MS = { own: 12_000, other: 60_000 };

interface Offer {
  readonly edit: number;
  readonly action: "clear" | "scatter" | "restore";
  readonly player: string | undefined;
  readonly name: string;
  readonly own: boolean;
}

/** The latest edit of the whole board, for as long as it is news and still stands. */
export class TakeBackOffer {
  private readonly latest = signal<Offer | undefined>(undefined);
  /** Edits up to this number are no news. */
  private known: number;
  private timer: ReturnType<typeof setTimeout> | undefined;

  readonly current = computed(() => {
    const offer = this.latest.value;
    const stands = this.client.marks.value.some(({ before, undone }) => before.edit + 1 === offer?.edit && !undone);
    return stands && this.client.mayEditWholeBoard.value ? offer : undefined;
  });

  constructor(
    private readonly client: RoomClient,
    private readonly undo: Undo,
  ) {
    this.known = client.info.peek().edit;
    // A room that has returned to its stored state gives out the same numbers again.
    client.welcome.subscribe(({ room }) => {
      this.known = Math.min(this.known, room.edit);
    });
    client.marks.subscribe((marks) => {
      const mark = marks.findLast(({ action }) => action !== "place" && action !== "round");
      if (!mark || mark.action === "place" || mark.action === "round" || mark.before.edit < this.known) return;
      this.known = mark.before.edit + 1;
      const own = mark.player === client.me.peek().id;
      const player = mark.player ?? undefined;
      this.latest.value = { edit: this.known, action: mark.action, player, name: mark.name, own };
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.dismiss(), OFFER_MS[own ? "own" : "other"]);
    });
  }

  async accept(): Promise<void> {
    const offer = this.current.value;
    this.dismiss();
    if (offer) await this.undo.takeBackEdit(offer.edit, offer.player);
  }

  dismiss(): void {
    this.latest.value = undefined;
  }
}
