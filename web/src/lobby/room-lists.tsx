import { useState } from "preact/hooks";
import { ApiError, api } from "../net/api";
import { markMissing, type SavedRoom, savedRoom, savedRooms } from "../net/saved-rooms";
import type { RoomInfo } from "../protocol/generated";
import { Pager } from "../ui/pager";
import { useLoaded } from "../ui/use-loaded";
import type { ModeListings } from "./mode-listing";
import { RoomCard } from "./room-card";

const LISTED_A_PAGE = 12;
const SAVED_A_PAGE = 4;
export const REFRESH_MS = 5000;

/** A room that the server says is gone leaves the list. */
export async function loadSaved(saved: readonly SavedRoom[]): Promise<RoomInfo[]> {
  const load = (id: string) =>
    api.room(id).catch((error) => {
      if (error instanceof ApiError && error.status === 404) markMissing(id);
      return [];
    });
  return (await Promise.all(saved.map(({ id }) => load(id)))).flat();
}

export function YourRooms({ modes }: { modes: ModeListings }) {
  const [page, setPage] = useState(0);
  const listed = () => savedRooms().filter(({ unlisted }) => !unlisted);
  const load = () => loadSaved(listed().slice(page * SAVED_A_PAGE, (page + 1) * SAVED_A_PAGE));
  const rooms = useLoaded(String(page), load, REFRESH_MS).value;
  const pages = Math.ceil(listed().length / SAVED_A_PAGE);
  return rooms && pages > 0 ? (
    <section aria-labelledby="your-rooms">
      <div class="row spread">
        <h2 id="your-rooms">Your rooms</h2>
        <Pager of="your rooms" page={page} pages={pages} onPage={setPage} />
      </div>
      <ul class="rooms">
        {rooms.map((room) => (
          <RoomCard
            key={room.id}
            room={room}
            summary={modes[room.mode].describe(room)}
            hosted={!!savedRoom(room.id).hostToken}
          />
        ))}
      </ul>
    </section>
  ) : null;
}

export function ListedRooms({ modes }: { modes: ModeListings }) {
  // `q` is missing until something is typed.
  const [{ q, page }, setSearch] = useState<{ q?: string; page: number }>({ page: 0 });
  const load = () => api.rooms({ q: q || undefined, offset: page * LISTED_A_PAGE, limit: LISTED_A_PAGE });
  const { value, error } = useLoaded(`${page} ${q}`, load, REFRESH_MS);
  const nothing = q ? `No open room has “${q}” in its name.` : "No room is listed.";
  if (q === undefined && !error && !value?.total) return null;
  return (
    <section aria-labelledby="open-rooms">
      <div class="row spread">
        <h2 id="open-rooms">Open rooms</h2>
        <input
          type="search"
          aria-label="Search rooms"
          placeholder="Search"
          maxLength={64}
          onInput={(event) => setSearch({ q: event.currentTarget.value.trim(), page: 0 })}
        />
      </div>
      {(error || value?.total === 0) && <p class="empty">{error ?? nothing}</p>}
      <ul class="rooms">
        {value?.rooms.map((room) => (
          <RoomCard key={room.id} room={room} summary={modes[room.mode].describe(room)} />
        ))}
      </ul>
      <Pager
        of="open rooms"
        page={page}
        pages={Math.ceil((value?.total ?? 0) / LISTED_A_PAGE)}
        onPage={(next) => setSearch({ q, page: next })}
      />
    </section>
  );
}
