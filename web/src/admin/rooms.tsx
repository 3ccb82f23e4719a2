import { Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { count } from "../common/text";
import { ApiError, api } from "../net/api";
import { formatCode, parseCode } from "../protocol/code";
import type { AdminRoom, AdminRooms } from "../protocol/generated";
import { Button } from "../ui/button";
import { Switch } from "../ui/fields";
import { useLoaded } from "../ui/use-loaded";
import { actions, admin, type Paging } from "./admin-api";
import { PagedList } from "./paged-list";
import { Company } from "./people";
import { DeleteButton, RoomActions } from "./room-actions";
import { RoomSummary } from "./room-summary";

function CompanyNow({ id }: { id: string }) {
  const { value, error } = useLoaded(String(actions.value), () => admin.company(id));
  return value ? <Company company={value} /> : <small>{error ?? "Loading…"}</small>;
}

function Room({ room }: { room: AdminRoom }) {
  const { id, name, mode, players, listed, listable, closed, ruling } = room;
  const [open, setOpen] = useState(false);
  const thumbnail = useLoaded(id, () => api.thumbnail(id)).value;
  const facts = [
    mode,
    count(players, "player"),
    listed && listable && "listed",
    ruling.listable !== null && (ruling.listable ? "approved" : "kept out of the lobby"),
    ruling.name !== null && "named by you",
    closed && "closed",
  ];
  return (
    <li class="entry">
      <RoomSummary id={id} name={ruling.name ?? name} thumbnail={thumbnail} facts={facts} />
      <div class="row wrap">
        <Button icon={Users} pressed={open} onClick={() => setOpen(!open)}>
          People
        </Button>
        <RoomActions room={room} />
      </div>
      {open && <CompanyNow id={id} />}
    </li>
  );
}

function DamagedRoom({ id }: { id: string }) {
  return (
    <li class="entry">
      <p class="summary">The stored data of room {formatCode(id)} is damaged.</p>
      <DeleteButton id={id} name={formatCode(id)} />
    </li>
  );
}

/** The server counts a damaged room but cannot list it. */
interface Found extends AdminRooms {
  /** Set if the page holds only such rooms, with the id of the one that was searched for. */
  readonly damaged?: { id?: string };
}

async function findRooms({ q, ...page }: Paging, listed: boolean): Promise<Found> {
  const code = q && parseCode(q);
  const found = await admin.rooms({ ...page, q: (q?.includes("/") && code) || q, listed });
  if (found.rooms.length > 0 || found.total <= page.offset) return found;
  if (!code) return { ...found, damaged: {} };
  const failure = await api.room(code).catch((error: unknown) => error);
  return { ...found, damaged: failure instanceof ApiError && failure.status === 500 ? { id: code } : {} };
}

export function Rooms() {
  const [listed, setListed] = useState(false);
  const load = (paging: Paging) => findRooms(paging, listed);
  return (
    <>
      <Switch label="Only those in the lobby" checked={listed} onChange={setListed} />
      <PagedList key={listed} of="rooms" search={listed ? "Name" : "Name, code or link"} load={load}>
        {({ rooms, damaged }) => (
          <ul class="stack">
            {rooms.map((room) => (
              <Room key={room.id} room={room} />
            ))}
            {damaged?.id && <DamagedRoom id={damaged.id} />}
            {damaged && !damaged.id && (
              <li class="empty">Only damaged rooms are here. To delete one, search for its code, which the log has.</li>
            )}
          </ul>
        )}
      </PagedList>
    </>
  );
}
