import { ExternalLink, Pause, Play } from "lucide-preact";
import type { VNode } from "preact";
import { readLinkOptions, roomPath } from "../net/links";
import { siteName } from "../net/site";
import { Button } from "../ui/button";
import { BoardView } from "./board/board-view";
import { Generation } from "./controls/timeline-bar";
import type { CreateMode } from "./mode";
import { RoomVisit } from "./room-visit";
import { CurrentRoom, useRoom } from "./use-room";
import "./embed-page.css";

function Embed() {
  const room = useRoom();
  const { client, mode, playback } = room;
  const playing = playback.playing.value;
  // A board that stands still would otherwise look like a broken frame.
  const paused = mode.playersControl && !mode.running.value && !playback.inPast.value;
  return (
    <main class="embed">
      <div class="board-area">
        <BoardView watchOnly />
      </div>
      <div class="row">
        {playback.inPast.value && (
          <Button
            icon={playing ? Pause : Play}
            label={playing ? "Pause" : "Play on"}
            onClick={() => playback.togglePlaying()}
          />
        )}
        <div class="title">
          <h1 class="clipped">{client.info.value.name}</h1>
          <small role="status">{client.connection.online.value ? paused && "Paused" : "Reconnecting…"}</small>
        </div>
        <Generation />
        <a
          class="button quiet"
          href={roomPath(client.id, room.shownMoment())}
          target="_blank"
          rel="noopener"
          title={`Open in ${siteName}`}
        >
          <ExternalLink size={18} aria-hidden="true" /> Open
        </a>
      </div>
    </main>
  );
}

function Notice({ text }: { text: string }) {
  return (
    <main class="notice">
      <p role="status">{text}</p>
    </main>
  );
}

function EmbedPage({ visit: { joiner, room } }: { visit: RoomVisit }) {
  const finalClose = joiner.finalClose.value;
  if (finalClose) return <Notice text={finalClose.message ?? "This room cannot be shown."} />;
  if (!room.value) return <Notice text={joiner.connection.retryReason.value ?? "Loading…"} />;
  return (
    <CurrentRoom value={room.value}>
      <Embed />
    </CurrentRoom>
  );
}

/**
 * A room in another site's frame. That site chooses the address and can lay things over the frame, so this shows none
 * of the browser's keys and tokens, takes no others from the address, and has no control that reaches the room.
 */
export function embedPage(id: string | undefined, createMode: CreateMode): VNode {
  if (!id) return <Notice text="There is no such room" />;
  const { moment, view, replay } = readLinkOptions(new URL(location.href));
  const pass = { holder: "embed", name: "Viewer" } as const;
  return (
    <EmbedPage
      visit={new RoomVisit(id, { as: "projector", moment, view, replay, pass }, createMode, { Header: () => null })}
    />
  );
}
