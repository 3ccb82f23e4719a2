import { number } from "../../common/text";
import { useRoom } from "../../room/use-room";

/** Goes to the board just before a clear, a scatter or a restore. */
export function MarkPicker() {
  const room = useRoom();
  const { timeline, playback } = room;
  const marks = timeline.current.value?.marks.toReversed() ?? [];
  const jump = (index: number) => {
    const mark = marks[index - 1];
    if (mark) playback.seek(mark.before);
    room.show(undefined);
  };
  if (marks.length === 0) return null;
  return (
    <select aria-label="Go back to before an event" onChange={(event) => jump(event.currentTarget.selectedIndex)}>
      <option>Go back to just before…</option>
      {marks.map(({ action, name, before }) => (
        <option key={before.edit}>
          {name ?? "Someone"}’s {action} at generation {number(before.generation)}
        </option>
      ))}
    </select>
  );
}
