import { CENTRE, type Tile } from "../tile";
import { bitsLeftOf, PLANE_WORDS, TILE } from "../tile-cells";

export function majority(a: number, b: number, c: number): number {
  return (a & b) | (c & (a | b));
}

/**
 * For each cell of a tile and of the rows above and below it, the live cells among itself and its left and right
 * neighbours, as two binary digits. A plane's word `i` has its three rows at `i`, `i + 2` and `i + 4`.
 */
export class RowSums {
  readonly ones = new Int32Array(2 * (TILE + 2));
  readonly twos = new Int32Array(2 * (TILE + 2));

  sum(tile: Tile, plane: number): void {
    const start = plane * PLANE_WORDS;
    this.sumRows(tile, CENTRE - 3, start + 2 * (tile.near(CENTRE - 3).height - 1), 1, 0);
    this.sumRows(tile, CENTRE, start, tile.height, 2);
    this.sumRows(tile, CENTRE + 3, start, 1, 2 * (tile.height + 1));
  }

  /** Writes the count of each 3×3 block, the cell itself included, as four planes of binary digits. */
  total(words: number, digits: Int32Array): void {
    const { ones, twos } = this;
    for (let i = 0; i < words; i++) {
      const above = twos[i] ?? 0;
      const level = twos[i + 2] ?? 0;
      const below = twos[i + 4] ?? 0;
      const carry = majority(ones[i] ?? 0, ones[i + 2] ?? 0, ones[i + 4] ?? 0);
      const two = above ^ level ^ below;
      const four = majority(above, level, below);
      digits[i] = (ones[i] ?? 0) ^ (ones[i + 2] ?? 0) ^ (ones[i + 4] ?? 0);
      digits[i + PLANE_WORDS] = two ^ carry;
      digits[i + 2 * PLANE_WORDS] = four ^ (two & carry);
      digits[i + 3 * PLANE_WORDS] = four & two & carry;
    }
  }

  /** Sums `rows` rows of the tile at `position`, starting with its word `from`. */
  private sumRows(tile: Tile, position: number, from: number, rows: number, to: number): void {
    const { ones, twos } = this;
    const middle = tile.near(position).cells.words;
    const west = tile.near(position - 1).cells.words;
    const east = tile.near(position + 1).cells.words;
    const westEdge = tile.near(position - 1).width - 1;
    // In a tile that is cut short, the eastern neighbour begins before the row's end.
    const lastLow = bitsLeftOf(tile.width, 0) ^ bitsLeftOf(tile.width - 1, 0);
    const lastHigh = bitsLeftOf(tile.width, 1) ^ bitsLeftOf(tile.width - 1, 1);
    for (let i = from, out = to; i < from + 2 * rows; i += 2, out += 2) {
      const low = middle[i] ?? 0;
      const high = middle[i + 1] ?? 0;
      const fromEast = ((east[i] ?? 0) << 31) >> 31;
      const leftLow = (low << 1) | (((west[i + (westEdge >> 5)] ?? 0) >>> westEdge) & 1);
      const leftHigh = (high << 1) | (low >>> 31);
      const rightLow = (low >>> 1) | (high << 31) | (fromEast & lastLow);
      const rightHigh = (high >>> 1) | (fromEast & lastHigh);
      ones[out] = leftLow ^ low ^ rightLow;
      ones[out + 1] = leftHigh ^ high ^ rightHigh;
      twos[out] = majority(leftLow, low, rightLow);
      twos[out + 1] = majority(leftHigh, high, rightHigh);
    }
  }
}
