import { api, type HostedRoom, type NewRoom, type PatternFile } from "../net/api";
import { roomPath, type Visit } from "../net/links";
import { saveRoom } from "../net/saved-rooms";
import { attempt } from "./feedback";

const LONGEST_NAME = 64;

/** Goes to a room that this browser has just made, as its host. */
export function enter({ id, name, hostToken }: HostedRoom, visit: Visit = {}): void {
  saveRoom(id, { name, hostToken });
  // The link carries the token too, for a browser whose storage is blocked.
  location.assign(roomPath(id, { ...visit, hostToken }));
}

export async function startRoom(settings: NewRoom, visit?: Visit): Promise<void> {
  await attempt(async () => enter(await api.createRoom(settings), visit));
}

/** Makes a room with the pattern's rule, on its own grid or else on a plane. */
export async function startRoomFor(file: Blob, { name, rule, grid }: PatternFile): Promise<void> {
  const upload = await attempt(() => api.upload(file));
  if (!upload) return;
  await startRoom({ name: asName(name ?? "") || undefined, rule, topology: "plane", ...grid, pattern: upload.handle });
}

export function asName(text: string): string {
  const printable = text.replace(/\p{C}/gu, " ").trim();
  return printable.slice(0, LONGEST_NAME).replace(/\p{Cs}$/u, "");
}
