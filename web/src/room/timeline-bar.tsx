import { number } from "../common/text";
import { NEUTRAL } from "../life/geometry";
import type { Timeline } from "../net/api";
import { PLAYER_COLOURS } from "../protocol/room";
import { Chart } from "../ui/chart";
import { useRoom } from "./use-room";

function span({ first, last, samples }: Timeline): { from: number; to: number } {
  return { from: first.generation, to: Math.max(last.generation, samples.at(-1)?.generation ?? 0) };
}

function Populations() {
  const timeline = useRoom().timeline.current.value;
  if (!timeline) return null;
  const { samples, marks } = timeline;
  const { from, to } = span(timeline);
  if (to <= from) return <small>History appears here as the board runs.</small>;
  const colours = [NEUTRAL, ...PLAYER_COLOURS].filter((colour) => samples.some(({ population }) => population[colour]));
  const rows = samples.map(({ generation, population }) => [
    generation,
    ...colours.map((colour) => population[colour] ?? 0),
  ]);
  return (
    <>
      <Chart label="Population of each colour over time" colours={colours} rows={rows} from={from} to={to} />
      {marks.map(({ before }) => (
        <i
          key={before.edit}
          class="mark"
          style={{ left: `${(100 * (before.generation - from)) / Math.max(1, to - from)}%` }}
        />
      ))}
    </>
  );
}

function Scrubber() {
  const { playback, timeline, client } = useRoom();
  const { from, to } = timeline.current.value ? span(timeline.current.value) : { from: 0, to: 0 };
  const generation = playback.moment.value?.generation ?? to;
  return (
    <input
      type="range"
      aria-label="Timeline"
      aria-valuetext={playback.inPast.value ? `Generation ${generation}` : "Live"}
      min={from}
      max={Math.max(to, from + 1)}
      value={playback.inPast.value ? generation : Math.max(to, from + 1)}
      disabled={to <= from || !client.connection.online.value}
      onInput={({ currentTarget: { valueAsNumber } }) => playback.scrub(valueAsNumber >= to ? Infinity : valueAsNumber)}
    />
  );
}

export function Generation() {
  return (
    <p class="figure">
      <small>Generation</small>{" "}
      <b data-testid="generation">{number(useRoom().playback.throttledFrame.value.generation)}</b>
    </p>
  );
}

export function TimelineBar() {
  return (
    <div class="row timeline">
      <div class="track">
        <Populations />
        <Scrubber />
      </div>
      <Generation />
    </div>
  );
}
