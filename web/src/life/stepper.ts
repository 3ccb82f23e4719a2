import type { Board } from "./board";
import { DyingCells } from "./dying-cells";
import { Kernel } from "./kernel/kernel";
import { CENTRE, Tile } from "./tile";
import { lowestBit, TileCells } from "./tile-cells";

/** Advances a board as the server does, under the rule that it has at the time. Only tiles that a change can reach are stepped. */
export class Stepper {
  private kernel: Kernel;

  constructor(readonly board: Board) {
    this.kernel = new Kernel(board.rule);
  }

  step(generations = 1): Board {
    if (this.kernel.rule !== this.board.rule) this.kernel = new Kernel(this.board.rule);
    for (let generation = 0; generation < generations; generation++) {
      const awake = this.wakeDisturbed();
      // A board that is still stays so.
      if (awake.length === 0) break;
      for (const tile of awake) {
        tile.next ??= new TileCells();
        tile.disturbs = this.kernel.step(tile, tile.next) ? reachOfChanges(tile, tile.next) : 0;
      }
      for (const tile of awake) this.settle(tile);
    }
    return this.board;
  }

  private wakeDisturbed(): Tile[] {
    const awake: Tile[] = [];
    for (const tile of this.board.tiles()) {
      for (let left = tile.disturbs; left; left &= left - 1) {
        const near = this.board.reach(tile, lowestBit(left));
        if (near === Tile.ABSENT || near.awake) continue;
        near.awake = true;
        awake.push(near);
      }
    }
    return awake;
  }

  private settle(tile: Tile): void {
    tile.awake = false;
    const hasAged = this.age(tile);
    if (tile.disturbs && tile.next) [tile.cells, tile.next] = [tile.next, tile.cells];
    if (hasAged) tile.disturbs |= 1 << CENTRE;
    if (tile.disturbs) tile.revision = ++this.board.revision;
    else if (tile.cells.isEmpty) this.board.remove(tile);
  }

  /** Returns whether any of a tile's dying cells has changed. */
  private age(tile: Tile): boolean {
    const { lastAge } = this.board.rule;
    if (lastAge === 0 || !tile.next) return false;
    if (tile.disturbs) tile.dying ??= new DyingCells();
    return tile.dying?.step(tile.cells, tile.next.words, lastAge) ?? false;
  }
}

/** The positions around a tile, its own included, that border on a cell which differs in `next`. */
function reachOfChanges({ cells: { words: now }, width, height }: Tile, { words: next }: TileCells): number {
  const across = (firstRow: number, endRow: number) => {
    let low = 0;
    let high = 0;
    for (let i = 2 * firstRow; i < 2 * endRow; i += 2) {
      low |= (now[i] ?? 0) ^ (next[i] ?? 0);
      high |= (now[i + 1] ?? 0) ^ (next[i + 1] ?? 0);
    }
    return (low & 1) | (low | high ? 2 : 0) | ((((width > 32 ? high : low) >>> (width - 1)) & 1) << 2);
  };
  return across(0, 1) | (across(0, height) << 3) | (across(height - 1, height) << 6);
}
