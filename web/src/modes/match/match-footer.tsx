import { Check } from "lucide-preact";
import { RunControls } from "../../room/run-controls";
import { TimelineBar } from "../../room/timeline-bar";
import { useRoom } from "../../room/use-room";
import { Button } from "../../ui/button";
import { Chart } from "../../ui/chart";
import type { MatchReplica } from "./match-replica";

/** The budget, the score chart and Launch. */
function MatchBar({ replica }: { replica: MatchReplica }) {
  const { client } = useRoom();
  const match = replica.state.value;
  if (!match) return null;
  const seat = match.seats.find(({ player }) => player === client.me.value.id);
  const budget = client.mayDraw.value ? replica.plan.value?.budget : undefined;
  return (
    <div class="row match-bar">
      {budget !== undefined && (
        <p class="figure">
          <small>Cells left</small> <b data-testid="budget">{budget}</b>
        </p>
      )}
      <div class="track">
        {match.phase === "planning" || match.phase === "waiting" ? (
          <small>
            {seat ? "Your plan is secret until the round starts." : "Plans are secret until the round starts."}
          </small>
        ) : (
          <Chart
            label="Scores in this round"
            colours={match.homes.map(({ colour }) => colour)}
            rows={match.chart}
            from={0}
            to={client.info.value.generations ?? match.elapsed}
          />
        )}
      </div>
      {seat && match.phase === "planning" && (
        <Button icon={Check} look="primary" disabled={seat.ready} onClick={() => client.send({ type: "ready" })}>
          {seat.ready ? "Waiting…" : "Launch"}
        </Button>
      )}
    </div>
  );
}

/** Replays are offered only once the match is over. */
export function MatchFooter({ replica }: { replica: MatchReplica }) {
  if (replica.phase.value !== "finished") return <MatchBar replica={replica} />;
  return (
    <>
      <RunControls leaveLabel="Result" />
      <TimelineBar />
    </>
  );
}
