import { Crown, Lock, Users } from "lucide-preact";
import { count } from "../common/text";
import { wholeBoard } from "../life/geometry";
import { api } from "../net/api";
import { type LinkOptions, roomPath } from "../net/links";
import type { RoomInfo } from "../protocol/generated";
import { areaOf, pictureOf } from "../protocol/overview";
import { worldOf } from "../protocol/room";
import { Thumbnail } from "../ui/canvas/thumbnail";
import { useLoaded } from "../ui/use-loaded";

const THUMBNAIL_MS = 2000;

interface Props {
  readonly room: RoomInfo;
  readonly summary: string;
  readonly hosted?: boolean;
  readonly options?: LinkOptions;
}

export function RoomCard({ room, summary, hosted, options }: Props) {
  // A room that nobody is in stands still.
  const refreshMs = room.players > 0 ? THUMBNAIL_MS : undefined;
  const thumbnail = useLoaded(`${room.id} ${room.edit}`, () => api.thumbnail(room.id).then(pictureOf), refreshMs).value;
  const world = worldOf(room);
  const area = thumbnail?.bounds && (world.topology === "plane" ? areaOf(thumbnail) : wholeBoard(world));
  return (
    <li>
      <a class="card room-card" href={roomPath(room.id, options)}>
        <span class="thumbnail">
          {area ? (
            <Thumbnail picture={thumbnail} area={area} />
          ) : (
            thumbnail && <small>{room.phase === "planning" ? "Planning in secret" : "Empty so far"}</small>
          )}
        </span>
        <strong>
          <span class="clipped">{room.name}</span>
          {hosted && <Crown size={15} role="img" aria-label="You are the host" />}
          {room.closed && <Lock size={15} role="img" aria-label="Closed to newcomers" />}
        </strong>
        <span class="row spread">
          <span class="clipped">{summary}</span>
          <span
            class={room.players ? "headcount busy" : "headcount"}
            role="img"
            aria-label={count(room.players, "player")}
          >
            <Users size={14} aria-hidden="true" /> {room.players}
          </span>
        </span>
      </a>
    </li>
  );
}
