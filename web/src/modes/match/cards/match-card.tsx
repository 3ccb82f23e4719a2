import { useRoom } from "../../../room/use-room";
import type { MatchReplica } from "../match-replica";
import { Verdict } from "../status-text";
import { QuickWaitingCard } from "./quick-match";
import { ResultCard } from "./result-card";
import { WaitingCard } from "./waiting-card";

/** Covers the board before a match, between its rounds and after it. */
export function MatchCard({ replica }: { replica: MatchReplica }) {
  const { client, playback } = useRoom();
  const match = replica.state.value;
  if (!match || playback.inPast.value) return null;
  if (match.phase === "break") {
    return (
      <p class="floating round-banner" aria-hidden="true">
        <Verdict match={match} replica={replica} />
      </p>
    );
  }
  const Waiting = client.info.value.rated ? QuickWaitingCard : WaitingCard;
  const Card = match.phase === "waiting" ? Waiting : match.phase === "finished" && ResultCard;
  return Card ? (
    <section class="floating match-card" aria-label="Match">
      <Card match={match} replica={replica} />
    </section>
  ) : null;
}
