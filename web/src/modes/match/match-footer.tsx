import { Rocket } from "lucide-preact";
import { count, number } from "../../common/text";
import { RunControls } from "../../room/controls/run-controls";
import { TimelineBar } from "../../room/controls/timeline-bar";
import { useRoom } from "../../room/use-room";
import { Chart } from "../../ui/canvas/chart";
import { aimedGain, gainText } from "./aimed-gain";
import type { Launcher } from "./launcher";
import type { MatchReplica } from "./match-replica";
import { ReadyButton } from "./ready-button";

interface Props {
  readonly replica: MatchReplica;
  readonly launcher: Launcher;
}

/** The forecast's points for what is aimed, or else for the plan, or else the round's chart. */
function Track({ replica }: Pick<Props, "replica">) {
  const room = useRoom();
  const { client, forecaster } = room;
  const match = replica.state.value;
  const forecast = forecaster.result.value;
  if (!match) return null;
  const gain = aimedGain(room);
  if (forecast?.points && (gain || !forecaster.isAiming.value)) {
    const proviso = match.phase === "planning" ? "if unopposed" : "as things stand";
    return (
      <p class="figure" data-testid="points">
        <b>{gain ? gainText(gain, match.homes.length) : number(forecast.points.total.own)}</b>
        <small>{forecast.cutAt ? `in ${count(forecast.cutAt, "generation")}` : `points ${proviso}`}</small>
      </p>
    );
  }
  if (match.phase === "planning" || match.phase === "waiting") return <small>Plans are secret.</small>;
  return (
    <Chart
      label="Scores in this round"
      colours={match.homes.map(({ colour }) => colour)}
      rows={match.chart}
      from={0}
      to={client.info.value.generations ?? match.elapsed}
    />
  );
}

/** The budget, the points and Launch. */
function MatchBar({ replica, launcher }: Props) {
  const [seat, phase] = [replica.seat.value, replica.phase.value];
  const budget = seat && (phase === "planning" || phase === "running") ? replica.plan.value?.budget : undefined;
  return (
    <div class="row match-bar">
      {budget !== undefined && (
        <p class="figure">
          <small>Cells left</small> <b data-testid="budget">{budget}</b>
        </p>
      )}
      <div class="track">
        <Track replica={replica} />
      </div>
      {seat && phase === "planning" && (
        <ReadyButton
          seat={seat}
          icon={Rocket}
          primary={launcher.hasPlan.value}
          onReady={() => launcher.launch()}
          withdrawal="Edit plan"
        >
          Launch
        </ReadyButton>
      )}
    </div>
  );
}

/** Replays are offered only once the match is over. */
export function MatchFooter({ replica, launcher }: Props) {
  if (replica.phase.value !== "finished") return <MatchBar replica={replica} launcher={launcher} />;
  return (
    <>
      <RunControls leaveLabel="Result" />
      <TimelineBar caption="Live cells, not points" />
    </>
  );
}
