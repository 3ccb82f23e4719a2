import { History, Undo2, X } from "lucide-preact";
import { attempt } from "../../common/feedback";
import type { Sought } from "../../editing/undo";
import { api } from "../../net/api";
import { Button } from "../../ui/button";
import type { RoomContext } from "../room-context";
import { useRoom } from "../use-room";

const VERBS = { clear: "cleared the board", scatter: "scattered cells", restore: "restored an earlier board" };

/** Offers to take back the latest clear, scatter or restore. The button names that one edit, so it works once. */
export function TakeBackBar() {
  const { takeBackOffer } = useRoom();
  const offer = takeBackOffer.current.value;
  if (!offer) return null;
  const { own, name, action } = offer;
  return (
    <div class="floating bar" role="status">
      <p class="clipped roomy-only">
        <bdi>{own ? "You" : name}</bdi> {VERBS[action]}.
      </p>
      <Button icon={Undo2} onClick={() => takeBackOffer.accept()}>
        <span class="clipped">{own ? `Undo the ${action}` : `Take back ${name}’s ${action}`}</span>
      </Button>
      {!own && <Button icon={X} label="Leave it" shortcut="Esc" onClick={() => takeBackOffer.dismiss()} />}
    </div>
  );
}

/** Goes to the board just before the edit that was out of reach, or as near to it as the timeline knows. */
async function showTimeline({ client, playback, undo }: RoomContext, { player, latestEdit }: Sought) {
  const timeline = await attempt(() => api.timeline(client.id));
  if (!timeline) return;
  const run = timeline.edits.findLast(
    (run) => run.player === player && run.kind !== "undo" && run.kind !== "redo" && run.before.edit < latestEdit,
  );
  undo.tooOld.value = undefined;
  playback.seek(run?.before ?? timeline.first);
}

export function TooOldBar() {
  const room = useRoom();
  const { tooOld } = room.undo;
  const edit = tooOld.value;
  const dismiss = () => {
    tooOld.value = undefined;
  };
  return edit ? (
    <div class="floating bar" role="status">
      <p>That is too far back to undo.</p>
      <Button icon={History} onClick={() => showTimeline(room, edit)}>
        Show in the timeline
      </Button>
      <Button icon={X} label="Leave it" shortcut="Esc" onClick={dismiss} />
    </div>
  ) : null;
}
