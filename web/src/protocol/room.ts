import type { Topology, World } from "../life/geometry";

/** One board in a room's history. Without `edit`, the last one of that generation. */
export interface Moment {
  readonly generation: number;
  readonly edit?: number;
}

/** A number for each colour; zeros may be left out. */
export type ByColour = Readonly<Record<number, number>>;

export type ModeName = "sandbox" | "match";
export type Access = "everyone" | "host";
export type Phase = "waiting" | "planning" | "running" | "break" | "finished";
export const BOT_LEVELS = ["easy", "medium", "hard"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
export const PLAYER_COLOURS = [1, 2, 3, 4, 5, 6, 7, 8];

/** The settings that the host may change. */
export interface HostSettings {
  readonly name: string;
  readonly listed: boolean;
  readonly controls: Access;
  readonly drawing: Access;
  readonly closed: boolean;
  readonly follow: boolean;
}

export interface Settings extends HostSettings {
  readonly mode: ModeName;
  readonly topology: Topology;
  readonly width?: number;
  readonly height?: number;
  readonly rule: string;
  readonly rate: number;
  readonly running: boolean;
  readonly teams?: number;
  readonly teamSize?: number;
  readonly rounds?: number;
  readonly generations?: number;
  readonly budget?: number;
  readonly trickle?: number;
}

export interface RoomInfo extends Settings {
  readonly id: string;
  readonly generation: number;
  readonly edit: number;
  readonly population: number;
  readonly players: number;
  readonly stepping: boolean;
  readonly overloaded: boolean;
  readonly phase?: Phase;
}

export function worldOf({ topology, width, height }: RoomInfo): World {
  return { topology, width: width ?? 0, height: height ?? 0 };
}

export function total(counts: ByColour): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}
