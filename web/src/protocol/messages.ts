import type { Area, Cell, Point } from "../life/geometry";
import type { Orientation } from "../life/pattern";
import type { Overview } from "./overview";
import type { BotLevel, ByColour, HostSettings, Moment, Phase, RoomInfo } from "./room";

export const Close = {
  tooLarge: 1009,
  badHello: 4000,
  takenOver: 4001,
  badToken: 4002,
  badProtocol: 4003,
  noRoom: 4004,
  removed: 4005,
  closed: 4006,
} as const;

/** From this code on the client stops, also for a code that only a later release knows. */
export const FIRST_FINAL_CLOSE_CODE = 4000;

/** The view to ask for when no cells are wanted. A client with no view at all is sent the whole board. */
export const SMALLEST_VIEW: Area = { x: 0, y: 0, width: 1, height: 1 };

export interface Hello {
  readonly name: string;
  readonly role: "player" | "spectator";
  readonly token?: string;
  readonly hostToken?: string;
  readonly view: Area;
}

export type Command =
  | { type: "place"; cells: readonly Cell[]; erase?: readonly Cell[] }
  | { type: "erase"; cells: readonly Cell[] }
  | ({ type: "stamp"; handle: string } & Point & Orientation)
  | { type: "run" | "pause" | "step" | "clear" | "ready" | "rematch" }
  | { type: "speed"; rate: number }
  | ({ type: "scatter"; percent: number } & Partial<Area>)
  | ({ type: "restore" } & Moment)
  | { type: "profile"; name?: string; colour?: number }
  | ({ type: "configure" } & Partial<HostSettings>)
  | { type: "remove"; player: string }
  | { type: "addBot"; level: BotLevel };

/** A client's message that is not a command: it has no id and gets no ack. */
export type Notification =
  | ({ type: "view" | "lead" } & Area)
  | ({ type: "cursor" } & Partial<Point>)
  | { type: "progress"; frames: number }
  | { type: "ping" };

export interface Welcome {
  readonly type: "welcome";
  readonly epoch: number;
  readonly player: { id: string; name: string; colour: number | null; token: string };
  readonly host: boolean;
  readonly lastId: number;
  readonly refused: readonly { id: number; code: string }[];
  readonly limits: { cells: number };
  readonly room: RoomInfo;
}

export interface Refusal {
  readonly type: "error";
  readonly id?: number;
  readonly code: string;
  readonly message: string;
}

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly colour: number | null;
  readonly connected: boolean;
  readonly host: boolean;
  readonly bot: BotLevel | null;
}

export interface Home extends Area {
  readonly colour: number;
}

export interface Match {
  readonly phase: Phase;
  readonly round: number;
  readonly secondsLeft: number | null;
  readonly elapsed: number;
  readonly homes: readonly Home[];
  readonly seats: readonly { player: string; colour: number; ready: boolean; forfeitsIn: number | null }[];
  readonly scores: ByColour;
  readonly wins: ByColour;
  readonly winner: number | null;
  readonly forfeited: readonly number[];
  readonly chart: readonly (readonly number[])[];
  readonly results: readonly { scores: ByColour; winner: number | null; start: Moment; end: Moment }[];
}

export interface Plan {
  readonly cells: readonly Cell[];
  readonly budget: number;
}

export interface Activity {
  readonly player: string;
  readonly action: "place" | "clear" | "scatter" | "restore";
  readonly area?: Area;
  readonly before: Moment;
}

export type ServerMessage =
  | Welcome
  | Refusal
  | ({ type: "ack"; id: number } & Required<Moment>)
  | { type: "room"; room: RoomInfo }
  | { type: "players"; players: readonly Player[]; spectators: number }
  | ({ type: "lead" } & Area)
  | ({ type: "overview" } & Overview)
  | ({ type: "match" } & Match)
  | ({ type: "plan" } & Plan)
  | { type: "cursors"; cursors: readonly { player: string; x: number | null; y: number | null }[] }
  | ({ type: "activity" } & Activity)
  | { type: "notice"; code: string; message: string };
