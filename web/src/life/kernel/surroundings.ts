import { CENTRE, type Tile } from "../tile";
import { bitsLeftOf, PLANE_WORDS, TILE } from "../tile-cells";

/**
 * A plane of a tile with the rows above and below it, and the same moved so that each cell has its left or its right
 * neighbour in its place. A plane's word `i` has its three rows at `i`, `i + 2` and `i + 4`.
 */
export class Surroundings {
  readonly left = new Int32Array(2 * (TILE + 2));
  readonly middle = new Int32Array(2 * (TILE + 2));
  readonly right = new Int32Array(2 * (TILE + 2));

  read(tile: Tile, plane: number): void {
    const start = plane * PLANE_WORDS;
    this.readRows(tile, CENTRE - 3, start + 2 * (tile.near(CENTRE - 3).height - 1), 1, 0);
    this.readRows(tile, CENTRE, start, tile.height, 2);
    this.readRows(tile, CENTRE + 3, start, 1, 2 * (tile.height + 1));
  }

  private readRows(tile: Tile, position: number, from: number, rows: number, to: number): void {
    const { left, middle, right } = this;
    const [west, own, east] = [tile.near(position - 1), tile.near(position).cells.words, tile.near(position + 1)];
    const westEdge = west.width - 1;
    // In a tile that is cut short, the eastern neighbour's first cell goes just after the row's last.
    const afterLow = bitsLeftOf(tile.width + 1, 0) ^ bitsLeftOf(tile.width, 0);
    const afterHigh = bitsLeftOf(tile.width + 1, 1) ^ bitsLeftOf(tile.width, 1);
    for (let i = from, out = to; i < from + 2 * rows; i += 2, out += 2) {
      const fromEast = ((east.cells.words[i] ?? 0) << 31) >> 31;
      const low = (own[i] ?? 0) | (fromEast & afterLow);
      const high = (own[i + 1] ?? 0) | (fromEast & afterHigh);
      left[out] = (low << 1) | (((west.cells.words[i + (westEdge >> 5)] ?? 0) >>> westEdge) & 1);
      left[out + 1] = (high << 1) | (low >>> 31);
      middle[out] = low;
      middle[out + 1] = high;
      right[out] = (low >>> 1) | (high << 31);
      right[out + 1] = (high >>> 1) | (fromEast << 31);
    }
  }
}
