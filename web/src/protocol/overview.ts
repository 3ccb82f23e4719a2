import type { Area } from "../life/geometry";

/** A coarse picture of a whole board. */
export interface Overview {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly columns: number;
  readonly rows: number;
  readonly blocks: string;
  readonly bounds?: Area;
}

/** A byte for each block: its colour in the low four bits, and the share alive in the high four. */
export function blocksOf(overview: Overview): Uint8Array {
  return Uint8Array.from(atob(overview.blocks), (character) => character.charCodeAt(0));
}

export function areaOf({ x, y, scale, columns, rows }: Overview): Area {
  return { x, y, width: columns * scale, height: rows * scale };
}
