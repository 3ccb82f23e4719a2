import { GitFork, Link, RotateCcw } from "lucide-preact";
import { copyText } from "../../common/clipboard";
import { describeMoment } from "../../history/changes";
import type { MomentQuery } from "../../protocol/room";
import { Button } from "../../ui/button";
import { useRoom } from "../use-room";

/** Names the moment that is asked for, and has the buttons that act on it, also before its board has come. */
export function PastBar() {
  const room = useRoom();
  const { playback, boardCommands, client, timeline } = room;
  const moment = playback.moment.value;
  if (!moment) return null;
  const restore = async (wanted: MomentQuery | undefined) => {
    if (wanted && (await boardCommands.restore(wanted))) playback.goLive();
  };
  return (
    <div class="floating bar past-bar" role="toolbar" aria-label="This moment" aria-busy={playback.loading.value}>
      <p class="clipped">{describeMoment(playback.playing.value ? [] : timeline.changes.value, moment)}</p>
      {playback.loading.value && <span class="chip loading">Loading this moment…</span>}
      {!room.embedding && (
        <>
          <Button
            icon={Link}
            look="quiet"
            onClick={() => copyText(room.link(room.shownMoment()), "a link to this moment")}
          >
            Copy link
          </Button>
          <Button icon={GitFork} look="quiet" onClick={() => room.fork()}>
            Fork
          </Button>
        </>
      )}
      {client.mayEditWholeBoard.value && (
        <Button icon={RotateCcw} look="quiet" onClick={() => restore(playback.moment.peek())}>
          Restore
        </Button>
      )}
    </div>
  );
}
