import { Check } from "lucide-preact";
import { Button } from "../common/button";
import { Chart } from "../common/chart";
import { useTable } from "../room/table-context";

/** In place of the controls while a match is played: the budget, the score chart and Launch. */
export function MatchBar() {
  const { session } = useTable();
  const match = session.match.value;
  if (!match) return null;
  const seat = match.seats.find(({ player }) => player === session.me.value.id);
  const budget = session.mayDraw.value ? session.plan.value?.budget : undefined;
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
            to={session.room.value.generations ?? match.elapsed}
          />
        )}
      </div>
      {seat && match.phase === "planning" && (
        <Button icon={Check} look="primary" disabled={seat.ready} onClick={() => session.send({ type: "ready" })}>
          {seat.ready ? "Waiting…" : "Launch"}
        </Button>
      )}
    </div>
  );
}
