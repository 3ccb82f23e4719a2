import { ListOrdered } from "lucide-preact";
import { number } from "../../common/text";
import { describeMoment } from "../../history/changes";
import { NEUTRAL } from "../../life/geometry";
import { PLAYER_COLOURS } from "../../protocol/room";
import { Button } from "../../ui/button";
import { Chart } from "../../ui/canvas/chart";
import { cellColour } from "../../ui/swatch";
import { useRoom } from "../use-room";

function Populations() {
  const { timeline } = useRoom();
  const [axis, samples] = [timeline.axis.value, timeline.samples.value];
  if (axis.end <= axis.start) return <small>History appears here as you play.</small>;
  const colours = [NEUTRAL, ...PLAYER_COLOURS].filter((colour) => samples.some(({ population }) => population[colour]));
  const rows = samples.flatMap(({ generation, population }, index) => {
    const row = [axis.positionOf({ generation }), ...colours.map((colour) => population[colour] ?? 0)];
    // A sample counts its generation's edits, so the line stays level over the boards before them.
    const previous = samples[index - 1];
    const before = axis.before({ generation });
    if (!previous || before?.generation !== generation) return [row];
    return [[axis.positionOf(before), ...colours.map((colour) => previous.population[colour] ?? 0)], row];
  });
  return (
    <Chart label="Population of each colour over time" colours={colours} rows={rows} from={axis.start} to={axis.end} />
  );
}

/** A stripe in its player's colour for each change, with a notch on each that changed the whole board. */
function ChangeStripes() {
  const { timeline } = useRoom();
  const axis = timeline.axis.value;
  return (
    <div class="change-stripes">
      {timeline.changes.value.map(({ before, after, colour, marked, undone }) => (
        <i
          key={before.edit}
          class={marked && !undone ? "marked" : undefined}
          style={{ "--from": axis.shareOf(before), "--to": axis.shareOf(after), color: cellColour(colour) }}
        />
      ))}
    </div>
  );
}

function Scrubber() {
  const { playback, timeline, client } = useRoom();
  const axis = timeline.axis.value;
  const moment = playback.moment.value;
  const max = Math.max(axis.end, axis.start + 1);
  // The browser's own step is one position, which may not leave a moment's stretch.
  const step = (event: KeyboardEvent) => {
    if (!event.key.startsWith("Arrow") || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (event.key === "ArrowLeft" || event.key === "ArrowDown") playback.stepBack();
    else playback.stepForward();
  };
  return (
    <input
      type="range"
      aria-label="Timeline"
      aria-valuetext={moment ? describeMoment(timeline.changes.value, moment) : "Live"}
      min={axis.start}
      max={max}
      value={moment ? axis.positionOf(moment) : max}
      disabled={axis.end <= axis.start || !client.connection.online.value}
      onKeyDown={step}
      onInput={({ currentTarget }) => playback.seek(axis.momentAt(currentTarget.valueAsNumber))}
    />
  );
}

export function Generation() {
  const { mode, playback } = useRoom();
  const generation = mode.shownGeneration?.value ?? playback.throttledFrame.value.generation;
  return (
    <span class="figure">
      <small>Generation</small> <b data-testid="generation">{number(generation)}</b>
    </span>
  );
}

/** `caption` says what the chart shows, where it could be taken for something else. */
export function TimelineBar({ caption }: { caption?: string }) {
  const room = useRoom();
  return (
    <div class="row timeline">
      <div class="track">
        <Populations />
        {caption && <small class="chart-caption">{caption}</small>}
        <ChangeStripes />
        <Scrubber />
      </div>
      <Button icon={ListOrdered} label="Who did what" onClick={() => room.show("changes")} />
      <button type="button" class="figure-button" title="Go to generation (J)" onClick={() => room.show("goTo")}>
        <Generation />
      </button>
    </div>
  );
}
