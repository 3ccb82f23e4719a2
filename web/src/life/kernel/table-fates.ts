import type { Rule } from "../rule";
import type { Tile } from "../tile";
import { ALIVE } from "../tile-cells";
import { Surroundings } from "./surroundings";

/** Four cells side by side depend on six cells in each of three rows. */
const ENTRIES = 1 << 18;
/** Three cells, from the leftmost in the lowest bit as a tile has them, to the leftmost in the highest as a window has. */
const REVERSED = [0, 4, 2, 6, 1, 5, 3, 7];

/** A table takes milliseconds to make, and a page mostly steps one rule on many boards. */
let latest: { rule: string; fours: Uint8Array } | undefined;

/** Any rule, by looking up four cells at a time. So the most tangled rule takes no longer than the plainest. */
export class TableFates {
  private readonly around = new Surroundings();
  private readonly fours: Uint8Array;

  constructor(rule: Rule) {
    if (latest?.rule !== rule.text) latest = { rule: rule.text, fours: foursOf(rule) };
    this.fours = latest.fours;
  }

  /** Writes the cells that live next. Those beyond the tile's width mean nothing. */
  decide(tile: Tile, next: Int32Array): void {
    this.around.read(tile, ALIVE);
    const { fours } = this;
    const { left, right } = this.around;
    for (let i = 0, words = 2 * tile.height; i < words; i++) {
      const above = left[i] ?? 0;
      const level = left[i + 2] ?? 0;
      const below = left[i + 4] ?? 0;
      // A word of left neighbours ends two cells short of what its last four cells need.
      const last =
        (((right[i] ?? 0) >>> 26) << 12) | (((right[i + 2] ?? 0) >>> 26) << 6) | ((right[i + 4] ?? 0) >>> 26);
      let word = (fours[last] ?? 0) << 28;
      for (let shift = above | level | below ? 24 : -1; shift >= 0; shift -= 4) {
        const index = (((above >>> shift) & 63) << 12) | (((level >>> shift) & 63) << 6) | ((below >>> shift) & 63);
        word |= (fours[index] ?? 0) << shift;
      }
      next[i] = word;
    }
  }
}

function foursOf({ table }: Rule): Uint8Array {
  const three = (bits: number) => REVERSED[bits & 7] ?? 0;
  const ones = table.map((_, rows) => table[(three(rows >> 6) << 6) | (three(rows >> 3) << 3) | three(rows)] ?? 0);
  const fours = new Uint8Array(ENTRIES);
  for (let index = 0; index < ENTRIES; index++) {
    let four = 0;
    for (let cell = 0, rows = index; cell < 4; cell++, rows >>= 1) {
      four |= (ones[((rows >> 6) & 0o700) | ((rows >> 3) & 0o070) | (rows & 7)] ?? 0) << cell;
    }
    fours[index] = four;
  }
  return fours;
}
