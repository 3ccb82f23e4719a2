import { computed, signal } from "@preact/signals";
import type { RoomClient } from "../../client/room-client";
import type { MatchMessage, MatchStatusHome, PlanMessage } from "../../protocol/generated";

/** What the server has told this tab about its match. */
export class MatchReplica {
  readonly state = signal<MatchMessage | undefined>(undefined);
  /** The player's team's secret opening and its budget. A spectator gets none. */
  readonly plan = signal<PlanMessage | undefined>(undefined);
  /** Homes never change, so the first list is kept. A new one with each score would repaint the board. */
  readonly homes = signal<readonly MatchStatusHome[]>([]);
  readonly home = computed(() => this.homes.value.find(({ colour }) => colour === this.client.colour.value));
  /** The welcome gives the phase before the first `match` message does. */
  readonly phase = computed(() => this.state.value?.phase ?? this.client.info.value.phase);

  constructor(private readonly client: RoomClient) {
    client.listen((message) => {
      if (message.type === "plan") this.plan.value = message;
      if (message.type !== "match") return;
      this.state.value = message;
      if (this.homes.value.length === 0) this.homes.value = message.homes;
    });
  }
}
