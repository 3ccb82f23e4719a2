import { signal } from "@preact/signals";
import { attempt } from "../common/feedback";
import { Stored } from "../common/storage";
import { messageOf } from "../common/text";
import { ApiError, bearer, query, request } from "../net/api";
import type {
  AdminCompany,
  AdminLeaders,
  AdminReports,
  AdminRoom,
  AdminRooms,
  ClassesListing,
  RoomRuling,
  RulingStoreBanPage,
} from "../protocol/generated";

export interface Paging {
  readonly q?: string;
  readonly offset: number;
  readonly limit: number;
}

/** It lasts as long as the tab. */
const storedToken = new Stored("adminToken", "", "sessionStorage");

export const token = signal(storedToken.read());
/** Why the last token was refused, at signing in or later. */
export const tokenRefusal = signal<string | undefined>(undefined);
/** Rises with each action, so that every list loads again. */
export const actions = signal(0);

export function setToken(value: string): void {
  storedToken.write(value);
  token.value = value;
}

async function send(method: string, path: string, body?: object, secret = token.peek()): Promise<Response> {
  try {
    return await request(path, { method, headers: bearer(secret), body: JSON.stringify(body) });
  } catch (error) {
    // Lists that went on asking with an old token would use up this address's guesses.
    if (error instanceof ApiError && error.status === 403 && path.startsWith("admin/")) {
      setToken("");
      tokenRefusal.value = error.message;
    }
    throw error;
  }
}

async function get<T>(path: string): Promise<T> {
  return (await send("GET", `admin/${path}`)).json();
}

let lastAction: Promise<unknown> = Promise.resolve();

/** Actions run in the order of their presses, however slow the network is. */
async function perform(action: () => Promise<Response>): Promise<boolean> {
  const answer = lastAction.then(() => attempt(action));
  lastAction = answer;
  const done = (await answer) !== undefined;
  actions.value++;
  return done;
}

function act(method: string, path: string, body?: object): Promise<boolean> {
  return perform(() => send(method, path, body));
}

/** The server replaces a ruling whole, and the one on screen may be old. So the rest of it is read afresh. */
async function amendRuling(shown: AdminRoom, change: Partial<RoomRuling>): Promise<Response> {
  const { rooms } = await get<AdminRooms>(`rooms${query({ q: shown.id })}`);
  const { ruling } = rooms.find(({ id }) => id === shown.id) ?? shown;
  return send("PUT", `admin/rooms/${shown.id}/ruling`, { ...ruling, ...change });
}

export async function signIn(secret: string): Promise<void> {
  tokenRefusal.value = undefined;
  try {
    // Other characters cannot go in a header.
    if (!/^[!-~]+$/.test(secret)) throw new Error("That is not this server's admin token");
    await send("GET", "admin/bans?limit=1", undefined, secret);
    setToken(secret);
  } catch (error) {
    tokenRefusal.value = messageOf(error);
  }
}

/** An action shows why it has failed, and resolves to whether it was done. */
export const admin = {
  rooms: (paging: Paging & { listed: boolean }) => get<AdminRooms>(`rooms${query(paging)}`),
  company: (id: string) => get<AdminCompany>(`rooms/${id}/company`),
  rule: (room: AdminRoom, change: Partial<RoomRuling>) => perform(() => amendRuling(room, change)),
  deleteRoom: (id: string) => act("DELETE", `rooms/${id}`),
  classes: (paging: Paging) => get<ClassesListing>(`classes${query(paging)}`),
  deleteClass: (code: string) => act("DELETE", `admin/classes/${code}`),
  leaders: () => get<AdminLeaders>("leaders"),
  bans: (paging: Paging) => get<RulingStoreBanPage>(`bans${query(paging)}`),
  /** The key that `player` stands for, or without it the name. */
  ban: (name: string, player?: string) => act("POST", "admin/bans", { name, player }),
  lift: (id: string) => act("DELETE", `admin/bans/${id}`),
  reports: (paging: Paging) => get<AdminReports>(`reports${query(paging)}`),
  dismiss: (id: string) => act("DELETE", `admin/reports/${id}`),
  dismissUntil: (until: number) => act("DELETE", `admin/reports${query({ until })}`),
};
