import { Stored } from "../common/storage";

export interface SavedPlayer {
  readonly token: string;
  /** Set while a tab uses the token. A browser that crashes leaves it set, so it is only a hint. */
  readonly held: boolean;
}

/** What this browser remembers of a room that it has made or joined. */
export interface SavedRoom {
  readonly id: string;
  readonly name: string;
  readonly hostToken?: string;
  /** The players that this browser has been here. The key stays `seats`, because browsers have stored it so. */
  readonly seats: readonly SavedPlayer[];
  readonly missing?: boolean;
}

/** Rooms that this browser hosts are always kept: their token exists nowhere else. */
const MOST_GUEST_ROOMS = 48;

const stored = new Stored<readonly SavedRoom[]>("rooms", []);

/** The most recently used first. */
export function savedRooms(): readonly SavedRoom[] {
  return stored.read().filter((room) => !room.missing);
}

export function savedRoom(id: string): SavedRoom {
  return stored.read().find((room) => room.id === id) ?? { id, name: "", seats: [] };
}

export function saveRoom(id: string, change: Partial<SavedRoom>): void {
  const rooms = [{ ...savedRoom(id), ...change }, ...stored.read().filter((room) => room.id !== id)];
  let guestRooms = 0;
  stored.write(rooms.filter((room) => (room.hostToken && !room.missing) || ++guestRooms <= MOST_GUEST_ROOMS));
}

/** Hides a room but keeps its tokens, as the server may only have been started on another data folder. */
export function markMissing(id: string): void {
  stored.write(stored.read().map((room) => (room.id === id ? { ...room, missing: true } : room)));
}
