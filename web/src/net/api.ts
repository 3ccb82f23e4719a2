import type { Area, Cell, World } from "../life/geometry";
import type { Pattern } from "../life/pattern";
import { splitFrames } from "../protocol/frame";
import type {
  CourseListing,
  EditKind,
  LadderOverview,
  LadderPlayerRecord,
  MatchmakerOffer,
  MatchPreset,
  MatchStoreReplayable,
  Moment,
  Overview,
  Puzzle,
  PuzzlesOpened,
  PuzzlesProgress,
  PuzzlesShared,
  RoomInfo,
} from "../protocol/generated";
import type { ByColour, MomentQuery, Settings } from "../protocol/room";
import { withoutFlags } from "./server-text";

/** What a file says of its pattern in words. */
export interface Caption {
  readonly name: string | null;
  readonly author: string | null;
  readonly comments: readonly string[];
}

export interface PatternFile extends Pattern {
  readonly rule: string;
  readonly name?: string;
  /** What the server calls a room that is made from it. */
  readonly title?: string;
  readonly grid?: World;
  readonly warning?: string;
}

/** A file that the server keeps for an hour. The page does not get its cells. */
export interface Upload extends Omit<PatternFile, "cells"> {
  readonly handle: string;
  readonly population: number;
}

export interface CatalogueEntry extends Pattern {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly description: string;
  readonly period?: number;
  readonly speed?: string;
  readonly lifespan?: number;
  readonly discoverer?: string;
  readonly year?: number;
}

/** One player's consecutive edits of one kind. */
export interface EditRun {
  readonly player: string;
  readonly name: string;
  readonly colour: number;
  readonly kind: EditKind;
  readonly count: number;
  /** How many of them have been taken back. */
  readonly undone: number;
  readonly before: Moment;
  readonly after: Moment;
}

export interface Timeline {
  readonly first: Moment;
  readonly last: Moment;
  readonly samples: readonly { generation: number; population: ByColour }[];
  readonly edits: readonly EditRun[];
}

/** One kind of object, in any phase and orientation. */
export interface ObjectCount {
  /** Null for an object that needs its board's walls or wrapping. */
  readonly apgcode: string | null;
  readonly count: number;
  readonly period: number;
  readonly name: string | null;
  readonly speed: string | null;
  readonly population: number;
  readonly cells: readonly Cell[];
}

export interface Identification extends Moment {
  readonly settled: boolean;
  /** When it settles, or else how far it was followed. */
  readonly generations: number;
  readonly population: number;
  readonly name: string | null;
  readonly growth: { readonly cells: number; readonly period: number } | null;
  readonly objects: readonly ObjectCount[];
  readonly present: readonly ObjectCount[];
}

export interface ServerInfo {
  readonly version: string;
  readonly inviteUrl: string | null;
  /** Only a browser on the server's own machine is told these. */
  readonly inviteChoices: readonly { readonly url: string; readonly adapter: string }[];
  readonly openCommand: string | null;
}

/** What the server keeps for a browser. Host tokens are by room. */
export interface KeptBrowser {
  readonly key?: string;
  readonly name?: string;
  readonly hostTokens: Readonly<Record<string, string>>;
}

export type NewRoom = Partial<Omit<Settings, "puzzle">> & { puzzle?: object; pattern?: string; preset?: MatchPreset };
export type HostedRoom = RoomInfo & { hostToken: string };
/** Names a finished match, also once its room has gone. */
export type MatchId = { readonly room: string; readonly number: number };
export type Excerpt = Partial<MomentQuery> & Partial<Area>;
export type Animation = Excerpt & { count: number; stride: number; fps: number; size: number; theme: string };

/** A failed request, with a message for the player. The status is 0 when no answer came. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export function query(fields: object): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

export function bearer(secret: string | undefined): Record<string, string> {
  return secret ? { Authorization: `Bearer ${secret}` } : {};
}

let shownRoom: { id: string; secret: string | undefined } | undefined;

/** A private room answers only those who show its secret. A page is in one room at a time. */
export function showOnRoomRequests(id: string, secret: string | undefined): void {
  shownRoom = { id, secret };
}

export async function request(path: string, init?: RequestInit): Promise<Response> {
  const secret = path.startsWith(`rooms/${shownRoom?.id}`) ? shownRoom?.secret : undefined;
  const response = await fetch(`api/${path}`, { ...init, headers: { ...bearer(secret), ...init?.headers } }).catch(
    () => {
      throw new ApiError("The server cannot be reached.", 0);
    },
  );
  if (response.ok) return response;
  const problem: { detail?: string } = await response.json().catch(() => ({}));
  throw new ApiError(withoutFlags(problem.detail ?? `The server answered ${response.status}.`), response.status);
}

async function get<T>(path: string): Promise<T> {
  return (await request(path)).json();
}

async function getMessages(path: string): Promise<Uint8Array[]> {
  return splitFrames(new Uint8Array(await (await request(path)).arrayBuffer()));
}

async function post<T>(path: string, content: Blob | object): Promise<T> {
  const body = content instanceof Blob ? content : JSON.stringify(content);
  const type = content instanceof Blob ? "application/octet-stream" : "application/json";
  return (await request(path, { method: "POST", body, headers: { "Content-Type": type } })).json();
}

export const api = {
  server: () => get<ServerInfo>("server"),
  browser: (known: Partial<KeptBrowser>) => post<KeptBrowser>("browser", known),
  catalogue: () => get<{ patterns: CatalogueEntry[] }>("catalogue"),
  /** Its `cells` include the dying ones, which the server lists apart. */
  readPattern: async (file: Blob): Promise<PatternFile> => {
    const { dying = [], ...read } = await post<PatternFile & { dying?: Cell[] }>("patterns", file);
    return { ...read, cells: read.cells.concat(dying) };
  },
  /** A rule in any spelling or by name, as Golly writes it. */
  rule: async (text: string) => (await get<{ rule: string }>(`rule${query({ text })}`)).rule,
  upload: (file: Blob) => post<Upload>("uploads", file),
  rooms: (page: { q?: string; offset: number; limit: number }) =>
    get<{ rooms: RoomInfo[]; total: number }>(`rooms${query(page)}`),
  room: (id: string) => get<RoomInfo>(`rooms/${id}`),
  code: (code: string) => get<{ kind: "room" | "class" }>(`codes/${code}`),
  createRoom: (settings: NewRoom, key: string) => post<HostedRoom>("rooms", { ...settings, key }),
  fork: (id: string, from: Partial<MomentQuery> & { name: string }) => post<HostedRoom>(`rooms/${id}/fork`, from),
  deleteRoom: (id: string, hostToken: string) =>
    request(`rooms/${id}`, { method: "DELETE", headers: bearer(hostToken), keepalive: true }),
  report: (id: string, text: string) =>
    request(`rooms/${id}/reports`, { method: "POST", body: JSON.stringify({ text }) }),
  gif: async (id: string, animation: Animation) =>
    (await request(`rooms/${id}/animation.gif${query(animation)}`)).blob(),
  caption: (id: string) => get<Caption>(`rooms/${id}/caption`),
  quickMatch: (key: string) => post<MatchmakerOffer>("quick-match", { key }),
  /** It is sent even if the page closes. */
  withdrawFromQuickMatch: (key: string) =>
    request("quick-match", { method: "DELETE", body: JSON.stringify({ key }), keepalive: true }),
  puzzles: () => get<CourseListing>("puzzles"),
  puzzle: (id: string) => get<Puzzle>(`puzzles/${id}`),
  puzzleProgress: (key: string) => post<PuzzlesProgress>("puzzles/progress", { key }),
  openPuzzle: (id: string, key: string) => post<PuzzlesOpened>(`puzzles/${id}/open`, { key }),
  checkPuzzle: (file: Blob) => post<Puzzle>("puzzles/check", file),
  sharePuzzle: (room: string) => post<PuzzlesShared>("puzzles", { room }),
  puzzleFile: async (id: string) => (await request(`puzzles/${id}/file`)).blob(),
  ladder: () => get<LadderOverview>("ladder"),
  record: (key: string) => post<LadderPlayerRecord>("record", { key }),
  replay: ({ room, number }: MatchId) => get<MatchStoreReplayable>(`matches/${room}/${number}`),
  thumbnail: (id: string) => get<Overview>(`rooms/${id}/thumbnail`),
  timeline: (id: string) => get<Timeline>(`rooms/${id}/history`),
  /** Of the board now, without a moment. Unlike the socket's, its bounds are never late. */
  overview: (id: string, moment?: MomentQuery, side?: number) =>
    get<Moment & { overview: Overview }>(`rooms/${id}/overview${query({ ...moment, side })}`),
  identify: (id: string, excerpt: Excerpt) => get<Identification>(`rooms/${id}/objects${query(excerpt)}`),
  exported: async (id: string, format: "rle" | "cells", excerpt: Excerpt & { colours?: true }) => {
    const response = await request(`rooms/${id}/pattern.${format}${query(excerpt)}`);
    return { file: await response.blob(), warning: withoutFlags(response.headers.get("Petri-Warning") ?? "") };
  },
  frames: (id: string, excerpt: Excerpt & { count?: number; stride?: number }) =>
    getMessages(`rooms/${id}/frames${query({ ...excerpt, states: true })}`),
  lockstep: (id: string, stretch: MomentQuery & { generations: number }) =>
    getMessages(`rooms/${id}/lockstep${query(stretch)}`),
};
