import { useEffect } from "preact/hooks";
import { count, number } from "../../common/text";
import { type Deed, describeDeed } from "../../history/deeds";
import { Swatch } from "../../ui/swatch";
import { useRoom } from "../use-room";

function details({ before, after, count: edits, undone }: Deed): string {
  const generations =
    before.generation === after.generation
      ? `Generation ${number(before.generation)}`
      : `Generations ${number(before.generation)}–${number(after.generation)}`;
  return [generations, edits > 1 && count(edits, "edit"), undone && "taken back"].filter(Boolean).join(" · ");
}

/** Who did what, the latest first. Each line leads to the board just before it. */
export function DeedList() {
  const room = useRoom();
  const { timeline, playback } = room;
  useEffect(() => timeline.refresh(), [timeline]);
  const deeds = timeline.deeds.value.toReversed();
  const visit = ({ before }: Deed) => {
    playback.seek(before);
    room.show(undefined);
  };
  if (deeds.length === 0) return <p>Nobody has changed the board yet.</p>;
  return (
    <>
      <small>Pick a line to see the board just before it. The room goes on for the others.</small>
      <ol class="deeds">
        {deeds.map((deed) => (
          <li key={deed.before.edit}>
            <button type="button" class="button quiet" onClick={() => visit(deed)}>
              <Swatch colour={deed.colour} />
              <span>
                <bdi class={deed.undone ? "undone" : undefined}>{describeDeed(deed)}</bdi>
                <small>{details(deed)}</small>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
