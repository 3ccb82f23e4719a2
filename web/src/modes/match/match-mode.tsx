import { computed } from "@preact/signals";
import type { RoomClient } from "../../client/room-client";
import type { LinkOptions } from "../../net/links";
import type { Mode } from "../../room/mode";
import type { RoomContext } from "../../room/room-context";
import { MatchCard } from "./cards/match-card";
import { Launcher } from "./launcher";
import { keepWayBack, leavingQuestion } from "./leaving";
import { MatchFooter } from "./match-footer";
import { paintMatchOverlay } from "./match-overlay";
import { MatchReplica } from "./match-replica";
import { matchRules } from "./match-rules";
import { closeReplay, ReplayDialog } from "./replay-dialog";
import { Rules } from "./rules";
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
    if (now === "planning" && client.colour.peek()) {
      playback.goLive();
      closeReplay();
    }
  });
  if (bot && client.isHost.value && phase.value === "waiting") {
    client.send({ type: "addBot", level: bot });
    client.send({ type: "ready" });
  }
}

/** Teams plan in secret in their homes, and then score for their cells in each other's. */
export function createMatchMode(client: RoomClient): Mode {
  const replica = new MatchReplica(client);
  const { phase, homes } = replica;
  let launcher: Launcher;
  return {
    ...matchRules(client, replica),
    attach(room, options) {
      launcher = new Launcher(room, replica);
      attach(replica, room, options);
      keepWayBack(client, replica);
    },

    Banner: () => <Scoreboard replica={replica} launcher={launcher} />,
    Card: () => (
      <>
        <MatchCard replica={replica} />
        <ReplayDialog />
      </>
    ),
    Footer: () => <MatchFooter replica={replica} launcher={launcher} />,
    Rules,
    zones: homes,
    hasTeammates: client.info.peek().teamSize !== 1,
    paintOverlay: (painter, room) => paintMatchOverlay(painter, room, replica),
    pastStatus: "Replay",
    colourChoice: computed(() =>
      phase.value === "waiting" || phase.value === "finished"
        ? { legend: "Your team", colours: homes.value.map(({ colour }) => colour) }
        : undefined,
    ),
    leavingQuestion: () => leavingQuestion(client, replica),
    costOf: (pattern) => pattern.cells.length,
  };
}
