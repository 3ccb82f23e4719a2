import { Swords } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { RoomClient } from "../../../client/room-client";
import { signed } from "../../../common/text";
import { pageVisible } from "../../../common/visibility";
import { api, type MatchId } from "../../../net/api";
import { browserKey } from "../../../net/identity";
import { SEARCH_PATH } from "../../../net/links";
import type { MatchMessage } from "../../../protocol/generated";
import { ratingText } from "../../../replay/result-text";
import { useRoom } from "../../../room/use-room";
import { Button } from "../../../ui/button";
import { useLoaded } from "../../../ui/use-loaded";
import { useSeconds } from "../../../ui/use-seconds";
import type { MatchReplica } from "../match-replica";
import { SeatList } from "./seats";

/** How long a player waits in the room for the rival whom the server has found. */
const PATIENCE_SECONDS = 20;

/** Gives up this rival first, or the server might send the player back here. */
async function findAnother({ connection }: RoomClient): Promise<void> {
  // Leaving comes first. While the next page loads, a rival could else start a rated match that this player would forfeit.
  connection.close();
  await api.withdrawFromQuickMatch(browserKey()).catch(() => {});
  location.replace(SEARCH_PATH);
}

export function FindAnotherButton({ primary }: { primary?: boolean }) {
  const { client } = useRoom();
  return (
    <Button icon={Swords} look={primary ? "primary" : undefined} onClick={() => findAnother(client)}>
      New rival
    </Button>
  );
}

/** Whoever asked for a match and has it in view is ready. If it still does not start, they look for another. */
function AwaitRival({ ready }: { ready: boolean }) {
  const { client } = useRoom();
  const seconds = useSeconds();
  const visible = pageVisible.value;
  // A dropped connection ends a player's readiness, so it may have to be said more than once.
  useEffect(() => {
    if (visible && !ready) client.send({ type: "ready" });
  }, [client, visible, ready]);
  useEffect(() => {
    if (seconds === PATIENCE_SECONDS) findAnother(client);
  }, [client, seconds]);
  return (
    <div class="card-actions">
      <small>If they do not come, you look for another in {Math.max(0, PATIENCE_SECONDS - seconds)}&nbsp;s.</small>
      <FindAnotherButton />
    </div>
  );
}

export function QuickWaitingCard({ match, replica }: { match: MatchMessage; replica: MatchReplica }) {
  const { client } = useRoom();
  const seat = replica.seat.value;
  return (
    <>
      <div class="stack card-body">
        <h2>{seat ? "Waiting for your rival" : "A rated duel is about to start"}</h2>
        <SeatList match={match} />
      </div>
      {seat && client.connection.online.value && <AwaitRival ready={seat.ready} />}
    </>
  );
}

/** What a finished match has done to the rating of this browser, if that played in it. */
export function RatingChange({ match: { room, number } }: { match: MatchId }) {
  // Asking for the replay has the room store the match, which the record then counts.
  const record = useLoaded(`${number}`, () => api.replay({ room, number }).then(() => api.record(browserKey()))).value;
  const own = record?.recent.find(({ match }) => match.room === room && match.result.number === number);
  return record?.standing && typeof own?.ratingChange === "number" ? (
    <p class="rating-change">
      Your rating is now <b>{ratingText(record.standing)}</b> ({signed(own.ratingChange)})
      {record.standing.provisional && <small>The ? goes once you have played more.</small>}
    </p>
  ) : null;
}
