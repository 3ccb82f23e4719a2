import { computed } from "@preact/signals";
import type { RoomClient } from "../../client/room-client";
import { colourName } from "../../common/text";
import type { LinkOptions } from "../../net/links";
import { paintCaption } from "../../render/labels";
import type { Painter } from "../../render/painter";
import type { Mode } from "../../room/mode";
import type { RoomContext } from "../../room/room-context";
import { MatchCard } from "./match-card";
import { MatchFooter } from "./match-footer";
import { MatchReplica } from "./match-replica";
import { matchRules } from "./match-rules";
import { Scoreboard } from "./scoreboard";
import "./match.css";

function attach({ phase }: MatchReplica, room: RoomContext, { bot }: LinkOptions): void {
  const { client, editor, playback, presence, toolbox } = room;
  toolbox.chosen.value = "stamp";
  phase.subscribe((now) => {
    // A draft belongs to the round that it was drawn in, and a plan's edits can be undone only while planning.
    if (now !== "running") editor.discardDraft();
    // Other teams' cursors are not sent while planning, so they would stay where they last were.
    presence.forgetCursors();
    // A player who is watching a replay must not miss the start of the rematch.
    if (now === "planning" && client.colour.peek()) playback.goLive();
  });
  if (bot && client.isHost.value && phase.value === "waiting") {
    client.send({ type: "addBot", level: bot });
    client.send({ type: "ready" });
  }
}

function paintHomeNames(painter: Painter, { phase, homes, home: own }: MatchReplica): void {
  if (phase.value !== "planning") return;
  for (const home of homes.value) {
    paintCaption(painter, home, home === own.value ? "Your home" : `${colourName(home.colour)}’s home`, home.colour);
  }
}

/** Teams plan in secret in their homes, and then score for their cells in each other's. */
export function createMatchMode(client: RoomClient): Mode {
  const replica = new MatchReplica(client);
  const { phase, homes } = replica;
  return {
    ...matchRules(client, replica),
    attach: (room, options) => attach(replica, room, options),

    Banner: () => <Scoreboard match={replica.state.value} />,
    Card: () => <MatchCard match={replica.state.value} />,
    Footer: () => <MatchFooter replica={replica} />,
    zones: homes,
    paintOverlay: (painter) => paintHomeNames(painter, replica),
    pastStatus: "Replay",
    colourChoice: computed(() =>
      phase.value === "waiting" ? { legend: "Your team", colours: homes.value.map(({ colour }) => colour) } : undefined,
    ),
    costOf: (pattern) => pattern.cells.length,
  };
}
