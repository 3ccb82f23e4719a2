import { Check } from "lucide-preact";
import type { MatchMessage } from "../../../protocol/generated";
import { InviteLink } from "../../../room/dialogs/invite";
import { useRoom } from "../../../room/use-room";
import type { MatchReplica } from "../match-replica";
import { ReadyButton } from "../ready-button";
import { AddBot, FreeSeatsButton, hasEmptyTeam, hasFreeSeat, SeatList } from "./seats";

export function WaitingCard({ match, replica }: { match: MatchMessage; replica: MatchReplica }) {
  const { client } = useRoom();
  const seat = replica.seat.value;
  const lacksRival = hasEmptyTeam(match);
  const awaitsPerson = match.seats.some(({ ready, player }) => !ready && !client.player(player)?.bot);
  const ownTitle = seat?.ready ? "Waiting for the others…" : "Ready to play?";
  return (
    <>
      <div class="stack card-body">
        <h2>{lacksRival ? "Waiting for a rival" : seat && awaitsPerson ? ownTitle : "About to start"}</h2>
        <SeatList match={match} />
        {hasFreeSeat(match, client) && <InviteLink />}
        <AddBot match={match} />
      </div>
      <div class="card-actions">
        <FreeSeatsButton match={match} />
        {seat && (
          <ReadyButton
            seat={seat}
            icon={Check}
            primary={!lacksRival}
            onReady={() => client.send({ type: "ready" })}
            withdrawal="Not ready"
          >
            Ready
          </ReadyButton>
        )}
      </div>
    </>
  );
}
