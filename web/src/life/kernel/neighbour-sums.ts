import { bitAt } from "../neighbourhood";
import type { Tile } from "../tile";
import { PLANE_WORDS } from "../tile-cells";
import { Surroundings } from "./surroundings";

/** Counts the cells in any neighbourhood. For all eight neighbours, `RowSums` is quicker. */
export class NeighbourSums {
  private readonly around = new Surroundings();
  /** For each neighbour, the words that hold it in each cell's place. */
  private readonly neighbours: Int32Array[];

  constructor(neighbourhood: number) {
    const { left, middle, right } = this.around;
    this.neighbours = [0, 2, 4]
      .flatMap((row) => [left, middle, right].map((words) => words.subarray(row)))
      .filter((_, position) => neighbourhood & bitAt(position));
  }

  sum(tile: Tile, plane: number): void {
    this.around.read(tile, plane);
  }

  /** Writes each cell's count as four planes of binary digits. */
  total(words: number, digits: Int32Array): void {
    digits.fill(0);
    for (const neighbour of this.neighbours) {
      for (let i = 0; i < words; i++) {
        for (let at = i, carry = neighbour[i] ?? 0; carry; at += PLANE_WORDS) {
          const digit = digits[at] ?? 0;
          digits[at] = digit ^ carry;
          carry &= digit;
        }
      }
    }
  }
}
