import { LIFE, type Rule } from "../rule";
import type { Tile } from "../tile";
import { bitsLeftOf, type TileCells } from "../tile-cells";
import { Inheritance } from "./inheritance";
import { LifeFates } from "./life-fates";
import { TableFates } from "./table-fates";

/** Works out a tile's next live cells under a rule, with their colours. */
export class Kernel {
  private readonly fates: LifeFates | TableFates;
  private readonly inheritance: Inheritance;

  constructor(readonly rule: Rule) {
    const isLife = rule.table.every((lives, window) => lives === LIFE.table[window]);
    this.fates = isLife ? new LifeFates() : new TableFates(rule);
    this.inheritance = new Inheritance(rule);
  }

  /** Writes the plane of the living to `next`, and returns whether it has changed. Only then are they coloured. */
  step(tile: Tile, next: TileCells): boolean {
    const words = 2 * tile.height;
    this.fates.decide(tile, next.words);
    tile.dying?.blockBirths(next.words);
    const changed = trim(tile.cells.words, next.words, words, tile.width);
    if (changed) this.inheritance.colour(tile, next);
    return changed;
  }
}

/** Drops the births beyond a tile's width, and returns whether any cell differs from `now`. */
function trim(now: Int32Array, next: Int32Array, words: number, width: number): boolean {
  let changed = 0;
  for (let half = 0; half < 2; half++) {
    const inside = bitsLeftOf(width, half);
    for (let i = half; i < words; i += 2) {
      const word = (next[i] ?? 0) & inside;
      changed |= word ^ (now[i] ?? 0);
      next[i] = word;
    }
  }
  return changed !== 0;
}
