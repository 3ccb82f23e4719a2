import type { Area } from "../life/geometry";

import type { Overview } from "./generated";

/** A byte for each block: its colour in the low four bits, and the share alive in the high four. */
export function blocksOf(overview: Overview): Uint8Array {
  return Uint8Array.from(atob(overview.blocks), (character) => character.charCodeAt(0));
}

export function areaOf({ x, y, scale, columns, rows }: Overview): Area {
  return { x, y, width: columns * scale, height: rows * scale };
}
