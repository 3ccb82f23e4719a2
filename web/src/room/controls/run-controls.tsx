import { useComputed } from "@preact/signals";
import { Dices, Pause, Play, Radio, StepBack, StepForward, Trash2 } from "lucide-preact";
import { useRef } from "preact/hooks";
import { compact } from "../../common/preferences";
import { number } from "../../common/text";
import { BUTTON_SCATTER_PERCENT, RATES } from "../../editing/board-commands";
import { Button } from "../../ui/button";
import { useRoom } from "../use-room";

/** Digits that follow each other within this time make one number. */
const TYPING_MS = 1000;

export function Speed({
  rate,
  disabled,
  onRate,
}: {
  rate: number;
  disabled?: boolean;
  onRate: (rate: number) => unknown;
}) {
  const rates = [...new Set([...RATES, rate])].sort((a, b) => a - b);
  const typed = useRef({ text: "", at: -Infinity });
  // The browser's own search starts after the current choice, so that 5 would pick 500.
  const search = (event: KeyboardEvent) => {
    if (!/^[\d.]$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const text = (event.timeStamp - typed.current.at < TYPING_MS ? typed.current.text : "") + event.key;
    typed.current = { text, at: event.timeStamp };
    const match = rates.find((choice) => String(choice).startsWith(text));
    if (match) onRate(match);
  };
  return (
    <select
      aria-label="Speed"
      title="Generations a second"
      value={rate}
      disabled={disabled}
      onKeyDown={search}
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

export function RunButtons() {
  const { client, boardCommands } = useRoom();
  const { running, stepping, rate } = client.info.value;
  const barred = !client.mayControl.value;
  return (
    <>
      <Button
        icon={running || stepping ? Pause : Play}
        look="primary"
        shortcut="r"
        disabled={barred}
        onClick={() => boardCommands.toggleRunning()}
      >
        {running || stepping ? "Pause" : "Run"}
      </Button>
      <Button icon={StepForward} label="Step" shortcut="s" disabled={barred} onClick={() => boardCommands.step()} />
      <Speed rate={rate} disabled={barred} onRate={(next) => client.send({ type: "speed", rate: next })} />
    </>
  );
}

function LiveControls() {
  const { client, boardCommands } = useRoom();
  return (
    <>
      <RunButtons />
      <Button
        icon={Dices}
        label="Scatter"
        look="quiet"
        disabled={!client.mayEditWholeBoard.value}
        onClick={() => boardCommands.scatter(BUTTON_SCATTER_PERCENT)}
      >
        {compact.value ? undefined : "Scatter"}
      </Button>
      <Button
        icon={Trash2}
        label="Clear"
        look="quiet"
        disabled={!client.mayEditWholeBoard.value}
        onClick={() => boardCommands.clear()}
      >
        {compact.value ? undefined : "Clear"}
      </Button>
    </>
  );
}

function ReplayControls({ leaveLabel }: { leaveLabel: string }) {
  const { playback } = useRoom();
  const playing = playback.playing.value;
  const setRate = (rate: number) => {
    playback.rate.value = rate;
  };
  return (
    <>
      <Button icon={playing ? Pause : Play} shortcut="r" onClick={() => playback.togglePlaying()}>
        {playing ? "Stop" : "Replay"}
      </Button>
      <Button icon={StepForward} label="Step forward" shortcut="s" onClick={() => playback.stepForward()} />
      <Speed rate={playback.rate.value} onRate={setRate} />
      <Button icon={Radio} look="primary" shortcut="l" onClick={() => playback.goLive()}>
        {leaveLabel}
      </Button>
    </>
  );
}

/** Runs the live board or replays the past. `leaveLabel` is for the button that leaves the past. */
export function RunControls({ leaveLabel }: { leaveLabel: string }) {
  const { playback, mode, timeline } = useRoom();
  const atStart = useComputed(() => !timeline.axis.value.before(playback.moment.value)).value;
  return (
    <div class="row run-controls" role="toolbar" aria-label="Controls">
      <Button icon={StepBack} label="Step back" shortcut="b" disabled={atStart} onClick={() => playback.stepBack()} />
      {playback.inPast.value ? <ReplayControls leaveLabel={leaveLabel} /> : mode.playersControl && <LiveControls />}
    </div>
  );
}
