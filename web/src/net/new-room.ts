import { attempt } from "../common/feedback";
import { shows } from "../common/text";
import { api, type HostedRoom, type NewRoom, type PatternFile, type Upload } from "./api";
import { browserKey } from "./identity";
import { type LinkOptions, roomPath } from "./links";
import { leaveFor } from "./navigation";
import { saveRoom } from "./saved-rooms";

const LONGEST_NAME = 64;
const FILE_ENDINGS = /(\.[a-z]{1,5})+$/i;

export const DUEL: NewRoom = { mode: "match", preset: "balanced", untimedRounds: 1, name: "Duel" };
export const BOT_MATCH: NewRoom = { ...DUEL, name: "Bot match" };

/** Goes to a room that this browser has just made, as its host. */
export function enterAsHost({ id, name, hostToken }: HostedRoom, options: LinkOptions = {}): Promise<void> {
  saveRoom(id, { name, hostToken });
  // The link carries the token too, for a browser whose storage is blocked.
  return leaveFor(roomPath(id, { ...options, hostToken }));
}

/** The key goes along, so that the server makes none for a browser that it has banned. */
export function createRoom(settings: NewRoom): Promise<HostedRoom> {
  return api.createRoom(settings, browserKey());
}

export async function startRoom(settings: NewRoom, options?: LinkOptions): Promise<void> {
  await attempt(async () => enterAsHost(await createRoom(settings), options));
}

/** Makes a room with the pattern's rule, on its own grid or else on a plane. Without a title it has the file's name. */
export async function startRoomFor(file: Blob, read: PatternFile | Upload): Promise<void> {
  const { title, rule, grid } = read;
  const upload = "handle" in read ? read : await attempt(() => api.upload(file));
  if (!upload) return;
  const name = !title && file instanceof File ? asName(file.name.replace(FILE_ENDINGS, "")) : "";
  await startRoom({ name: name || undefined, rule, topology: "plane", ...grid, pattern: upload.handle });
}

export function asName(text: string): string {
  const printable = text.replace(/\p{C}/gu, " ").trim();
  const name = printable.slice(0, LONGEST_NAME).replace(/\p{Cs}$/u, "");
  return shows(name) ? name : "";
}
