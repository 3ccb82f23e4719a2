import { BASE_URL } from "../common/base-url";
import type { Area } from "../life/geometry";
import { BOT_LEVEL_VALUES, type BotLevel } from "../protocol/generated";
import type { MomentQuery } from "../protocol/room";
import { type MatchId, query, type ServerInfo } from "./api";
import { pickedAddress } from "./picked-address";

export interface Identity {
  /** The secret by which a person is known in all tabs and rooms. */
  readonly key: string;
  readonly name: string;
}

/** What a link to a room can ask for, besides joining it. */
export interface LinkOptions {
  readonly as?: "spectator" | "projector";
  readonly moment?: MomentQuery;
  /** What to have on screen, in cells and their fractions. */
  readonly view?: Area;
  /** Plays on from the moment. */
  readonly replay?: boolean;
  readonly bot?: BotLevel;
  readonly hostToken?: string;
}

const VIEW_FIELDS = ["x", "y", "width", "height"] as const;
/** What a link picks up from the sentence around it. No value ends so: a token is letters, digits, `-` and `_`. */
const TRAILING_PUNCTUATION = /[^\w-]+$/;

export function roomPath(id: string, { as, moment, view, replay, bot, hostToken }: LinkOptions = {}): string {
  const search = query({
    as,
    generation: moment?.generation,
    edit: moment?.edit,
    ...(view && Object.fromEntries(VIEW_FIELDS.map((field) => [field, Number(view[field].toFixed(2))]))),
    replay: replay ? 1 : undefined,
    bot,
  });
  return `r/${id}${search}${hostToken ? `#host=${encodeURIComponent(hostToken)}` : ""}`;
}

/** The room for another site's frame. */
export function embedPath(id: string, options: Pick<LinkOptions, "moment" | "view">): string {
  return roomPath(id, options).replace(/^r/, "e");
}

export function picturePath(id: string, moment?: MomentQuery): string {
  return `api/rooms/${id}/picture.png${query({ ...moment })}`;
}

export const ADMIN_PATH = "admin";

export function adminSectionPath(section: string): string {
  return `${ADMIN_PATH}#${section}`;
}

function parameter(from: URLSearchParams, name: string): string | undefined {
  return from.get(name)?.replace(TRAILING_PUNCTUATION, "");
}

export function readLinkOptions({ searchParams, hash }: URL): LinkOptions {
  const numeric = (name: string, form: RegExp) => {
    const text = parameter(searchParams, name) ?? "";
    return form.test(text) ? Number(text) : undefined;
  };
  const [generation, edit] = ["generation", "edit"].map((name) => numeric(name, /^\d{1,15}$/));
  const [x, y, width = 0, height = 0] = VIEW_FIELDS.map((name) => numeric(name, /^-?\d{1,10}(\.\d+)?$/));
  return {
    as: (["spectator", "projector"] as const).find((role) => role === parameter(searchParams, "as")),
    moment: generation === undefined ? undefined : { generation, edit },
    view: x !== undefined && y !== undefined && width > 0 && height > 0 ? { x, y, width, height } : undefined,
    replay: searchParams.has("replay"),
    bot: BOT_LEVEL_VALUES.find((level) => level === parameter(searchParams, "bot")),
    hostToken: parameter(new URLSearchParams(hash.slice(1)), "host"),
  };
}

export const LOBBY_PATH = "./";

/** The lobby, looking for a quick match. */
export const SEARCH_PATH = "?find";

export const TEACH_PATH = "teach";

/** Where a pupil goes. */
export function classPath(code: string): string {
  return `c/${code}`;
}

export const COURSE_PATH = "learn";

/** Gives each visitor a board of their own for a puzzle of the course, or for a shared one. */
export function puzzlePath(id: string): string {
  return `p/${id}`;
}

export function readPuzzlePath(path: string): string | undefined {
  return /^p\/([\w-]+)/.exec(path)?.[1];
}

/** The maker, on one of this browser's own puzzles or else on a new one. */
export function makerPath(draft?: string): string {
  return `make${query({ draft })}`;
}

/** One of the teacher's own lessons in the editor. `step` previews a step, and `made` adds an own puzzle by its draft. */
export function editorPath(lesson: string, action: { step?: number; made?: string } = {}): string {
  return TEACH_PATH + query({ lesson, ...action });
}

export function replayPath({ room, number }: MatchId): string {
  return `m/${room}/${number}`;
}

export function readReplayPath(path: string): MatchId | undefined {
  const [, room, number] = /^m\/([\w-]+)\/(\d+)/.exec(path) ?? [];
  return room ? { room, number: Number(number) } : undefined;
}

/** Makes the browser that opens it this person. A fragment never reaches a server's log. */
export function identityPath({ key, name }: Identity): string {
  return `#${new URLSearchParams({ name, key })}`;
}

export function readIdentity({ hash }: URL): Identity | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  const [key, name] = [parameter(fields, "key"), fields.get("name")];
  return key && name ? { key, name } : undefined;
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(hostname);
}

type Invites = Pick<ServerInfo, "inviteUrl" | "inviteChoices">;

/**
 * A link that others open. It names the address that the host has picked, while the server still has it. Otherwise it
 * names the page's own site, unless that is loopback or the server offers HTTPS.
 */
export function shareLink(path: string, server: Invites | undefined, base = BASE_URL): string {
  const picked = server?.inviteChoices.find(({ url }) => url === pickedAddress.value)?.url;
  const offered = isLoopback(base) || server?.inviteUrl?.startsWith("https:") ? server?.inviteUrl : undefined;
  return new URL(path, (picked ?? offered)?.replace(/\/?$/, "/") ?? base).href;
}

/** The lobby's address as people type it: `example.org/life`. */
export function typedAddress(server: Invites | undefined): string {
  return shareLink(LOBBY_PATH, server).replace(/^https?:\/\/|\/$/g, "");
}

export function socketUrl(path: string): string {
  return new URL(`ws/${path}`, BASE_URL).href.replace(/^http/, "ws");
}

/** The path of this page, without its query: `r/k7m29qxd`. */
export function currentPath(): string {
  return location.pathname.slice(BASE_URL.pathname.length);
}

/** Whether the address bar shows just this. */
export function isAt(path: string): boolean {
  return new URL(path, BASE_URL).href === location.href;
}
