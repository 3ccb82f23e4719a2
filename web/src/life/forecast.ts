import type { Area, Cell } from "./geometry";
import { type Region, step, withCells } from "./region";
import type { Rule } from "./rule";

export interface ForecastRequest {
  readonly region: Region;
  readonly rule: Rule;
  readonly cells: readonly Cell[];
  readonly colour: number;
  readonly generations: number;
}

/** The life that some cells would add to a board. Both pictures hold colours, row by row. */
export interface Forecast {
  readonly area: Area;
  /** Every cell that it passes through. */
  readonly path: Uint8Array;
  /** Where it is in the last generation. */
  readonly end: Uint8Array;
}

/** Runs the board with and without the cells, and keeps the difference. */
export function forecast({ region, rule, cells, colour, generations }: ForecastRequest): Forecast {
  const path = new Uint8Array(region.cells.length);
  const end = new Uint8Array(region.cells.length);
  let plain = region;
  let seeded = withCells(region, cells, colour);
  for (let generation = 1; generation <= generations; generation++) {
    plain = step(plain, rule);
    seeded = step(seeded, rule);
    for (let i = 0; i < path.length; i++) {
      const added = seeded.cells[i];
      if (!added || added === plain.cells[i]) continue;
      path[i] = added;
      if (generation === generations) end[i] = added;
    }
  }
  const { x, y, width, height } = region;
  return { area: { x, y, width, height }, path, end };
}
