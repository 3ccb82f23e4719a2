import { NEUTRAL } from "../geometry";
import { MOORE } from "../neighbourhood";
import { type Rule, windowsOf } from "../rule";
import type { Tile } from "../tile";
import { bitCount, lowestBit, PLANE_WORDS, type TileCells } from "../tile-cells";
import { NeighbourSums } from "./neighbour-sums";
import { majority, RowSums } from "./row-sums";

/** Colours a tile's next generation: survivors keep theirs, and newborns take their neighbours' most common. */
export class Inheritance {
  private readonly rowSums = new RowSums();
  private readonly sums: RowSums | NeighbourSums;
  /** Whether every birth has three parents, out of eight neighbours. */
  private readonly alwaysThreeParents: boolean;
  /** The live cells that have no colour yet. */
  private readonly unclaimed = new Int32Array(PLANE_WORDS);
  private readonly digits = new Int32Array(4 * PLANE_WORDS);
  /** The digits of the highest count of parents that one colour has had, and the cells where two colours share it. */
  private readonly most = new Int32Array(4 * PLANE_WORDS);
  private readonly tied = new Int32Array(PLANE_WORDS);

  constructor(rule: Rule) {
    const isMoore = rule.neighbourhood === MOORE;
    this.sums = isMoore ? this.rowSums : new NeighbourSums(rule.neighbourhood);
    this.alwaysThreeParents =
      isMoore && windowsOf(rule, false).every((window) => !rule.table[window] || bitCount(window) === 3);
  }

  /** Expects the live cells of `next` to be filled in. */
  colour(tile: Tile, next: TileCells): void {
    let colours = 0;
    for (const near of tile.around) colours |= near.cells.colours;
    // Three parents of two colours cannot tie, so the second colour needs no count.
    const mayTie = bitCount(colours) > (this.alwaysThreeParents ? 2 : 1);
    const remainder = mayTie ? NEUTRAL : 31 - Math.clz32(colours);
    if (mayTie && !this.alwaysThreeParents) this.findPlurality(tile, colours);

    for (let i = 0; i < PLANE_WORDS; i++) this.unclaimed[i] = next.words[i] ?? 0;
    let present = 0;
    for (let left = colours & ~(1 << remainder); left; left &= left - 1) {
      const colour = lowestBit(left);
      this.sums.sum(tile, colour);
      const any = this.alwaysThreeParents
        ? this.claimByMajority(tile, next.words, colour * PLANE_WORDS)
        : this.claimByPlurality(tile, next.words, colour * PLANE_WORDS);
      if (any) present |= 1 << colour;
    }
    if (this.claimRemainder(next.words, remainder * PLANE_WORDS)) present |= 1 << remainder;
    next.setColours(present);
  }

  private claimByMajority({ cells: { words: now }, height }: Tile, next: Int32Array, plane: number): boolean {
    const { unclaimed } = this;
    const { ones, twos } = this.rowSums;
    let any = 0;
    for (let i = 0; i < 2 * height; i++) {
      const inOneRow = (twos[i] ?? 0) | (twos[i + 2] ?? 0) | (twos[i + 4] ?? 0);
      const twoOrMore = inOneRow | majority(ones[i] ?? 0, ones[i + 2] ?? 0, ones[i + 4] ?? 0);
      const claimed = (unclaimed[i] ?? 0) & ((now[plane + i] ?? 0) | (twoOrMore & ~(now[i] ?? 0)));
      unclaimed[i] = (unclaimed[i] ?? 0) ^ claimed;
      next[plane + i] = claimed;
      any |= claimed;
    }
    return any !== 0;
  }

  private findPlurality(tile: Tile, colours: number): void {
    const { digits, most, tied } = this;
    most.fill(0);
    for (let left = colours; left; left &= left - 1) {
      this.sums.sum(tile, lowestBit(left));
      this.sums.total(2 * tile.height, digits);
      for (let i = 0; i < 2 * tile.height; i++) {
        let greater = 0;
        let equal = -1;
        for (let at = 3 * PLANE_WORDS + i; at >= 0; at -= PLANE_WORDS) {
          const differs = (digits[at] ?? 0) ^ (most[at] ?? 0);
          greater |= equal & differs & (digits[at] ?? 0);
          equal &= ~differs;
          most[at] = (most[at] ?? 0) ^ (greater & differs);
        }
        tied[i] = ((tied[i] ?? 0) | equal) & ~greater;
      }
    }
  }

  private claimByPlurality({ cells: { words: now }, height }: Tile, next: Int32Array, plane: number): boolean {
    const { digits, most, tied, unclaimed } = this;
    this.sums.total(2 * height, digits);
    let any = 0;
    for (let i = 0; i < 2 * height; i++) {
      let leads = ~(tied[i] ?? 0) & ~(now[i] ?? 0);
      for (let at = i; at < 4 * PLANE_WORDS; at += PLANE_WORDS) leads &= ~((digits[at] ?? 0) ^ (most[at] ?? 0));
      const claimed = (unclaimed[i] ?? 0) & ((now[plane + i] ?? 0) | leads);
      unclaimed[i] = (unclaimed[i] ?? 0) ^ claimed;
      next[plane + i] = claimed;
      any |= claimed;
    }
    return any !== 0;
  }

  private claimRemainder(next: Int32Array, plane: number): boolean {
    let any = 0;
    for (let i = 0; i < PLANE_WORDS; i++) {
      next[plane + i] = this.unclaimed[i] ?? 0;
      any |= this.unclaimed[i] ?? 0;
    }
    return any !== 0;
  }
}
