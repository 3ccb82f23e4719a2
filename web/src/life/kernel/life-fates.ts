import type { Tile } from "../tile";
import { ALIVE } from "../tile-cells";
import { majority, RowSums } from "./row-sums";

/** Conway's rule as adders, 32 cells at a time. */
export class LifeFates {
  private readonly sums = new RowSums();

  /** Writes the cells that live next. Those beyond the tile's width mean nothing. */
  decide(tile: Tile, next: Int32Array): void {
    this.sums.sum(tile, ALIVE);
    const { ones, twos } = this.sums;
    const [now, words] = [tile.cells.words, 2 * tile.height];
    for (let i = 0; i < words; i++) {
      const one = (ones[i] ?? 0) ^ (ones[i + 2] ?? 0) ^ (ones[i + 4] ?? 0);
      const carry = majority(ones[i] ?? 0, ones[i + 2] ?? 0, ones[i + 4] ?? 0);
      const two = (twos[i] ?? 0) ^ (twos[i + 2] ?? 0) ^ (twos[i + 4] ?? 0);
      const four = majority(twos[i] ?? 0, twos[i + 2] ?? 0, twos[i + 4] ?? 0);
      const oddTwos = two ^ carry;
      // A block of three lives, and one of four keeps its middle cell as it is.
      next[i] = (one & oddTwos & ~four) | ((now[i] ?? 0) & ~one & ~oddTwos & (four ^ two));
    }
  }
}
