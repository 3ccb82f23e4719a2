import { useComputed } from "@preact/signals";
import { Dices, Pause, Play, Radio, StepBack, StepForward, Trash2 } from "lucide-preact";
import { BUTTON_SCATTER_PERCENT, RATES } from "../../state/controls";
import { compact } from "../../state/preferences";
import { number } from "../../state/words";
import { Button } from "../common/button";
import { useTable } from "./table-context";

function Speed({ rate, disabled, onRate }: { rate: number; disabled?: boolean; onRate: (rate: number) => unknown }) {
  const rates = [...new Set([...RATES, rate])].sort((a, b) => a - b);
  return (
    <select
      aria-label="Speed"
      title="Generations a second"
      value={rate}
      disabled={disabled}
      onChange={(event) => onRate(Number(event.currentTarget.value))}
    >
      {rates.map((choice) => (
        <option key={choice} value={choice}>
          {number(choice)}/s
        </option>
      ))}
    </select>
  );
}

function LiveControls() {
  const { session, controls } = useTable();
  const { running, stepping, rate } = session.room.value;
  const barred = !session.mayControl.value;
  return (
    <>
      <Button
        icon={running || stepping ? Pause : Play}
        look="primary"
        shortcut="r"
        disabled={barred}
        onClick={() => controls.toggleRunning()}
      >
        {running || stepping ? "Pause" : "Run"}
      </Button>
      <Button icon={StepForward} label="Step" shortcut="s" disabled={barred} onClick={() => controls.step()} />
      <Speed rate={rate} disabled={barred} onRate={(next) => session.send({ type: "speed", rate: next })} />
      <Button
        icon={Dices}
        label="Scatter"
        look="quiet"
        disabled={!session.maySweep.value}
        onClick={() => controls.scatter(BUTTON_SCATTER_PERCENT)}
      >
        {compact.value ? undefined : "Scatter"}
      </Button>
      <Button
        icon={Trash2}
        label="Clear"
        look="quiet"
        disabled={!session.maySweep.value}
        onClick={() => controls.clear()}
      >
        {compact.value ? undefined : "Clear"}
      </Button>
    </>
  );
}

function ReplayControls() {
  const { history, session } = useTable();
  const playing = history.playing.value;
  const setRate = (rate: number) => {
    history.rate.value = rate;
  };
  return (
    <>
      <Button icon={playing ? Pause : Play} shortcut="r" onClick={() => history.togglePlaying()}>
        {playing ? "Stop" : "Replay"}
      </Button>
      <Button icon={StepForward} label="Step forward" shortcut="s" onClick={() => history.stepForward()} />
      <Speed rate={history.rate.value} onRate={setRate} />
      <Button icon={Radio} look="primary" shortcut="l" onClick={() => history.goLive()}>
        {session.phase.value ? "Result" : "Live"}
      </Button>
    </>
  );
}

export function Transport() {
  const { history, session, timeline } = useTable();
  const atStart = useComputed(
    () => history.census.value.generation === 0 && !timeline.current.value?.marks.length,
  ).value;
  return (
    <div class="row transport" role="toolbar" aria-label="Controls">
      <Button icon={StepBack} label="Step back" shortcut="b" disabled={atStart} onClick={() => history.stepBack()} />
      {history.inPast.value ? <ReplayControls /> : !session.phase.value && <LiveControls />}
    </div>
  );
}
