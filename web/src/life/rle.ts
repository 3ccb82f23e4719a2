import type { Cell, Size } from "./geometry";
import type { Pattern } from "./pattern";

const LINE_LENGTH = 70;

function runsOf(pattern: Pattern): string[] {
  const runs: { tag: string; count: number }[] = [];
  const add = (tag: string, count: number) => {
    const last = runs.at(-1);
    if (last?.tag === tag) last.count += count;
    else if (count > 0) runs.push({ tag, count });
  };
  let [column, row] = [0, 0];
  for (const [x, y] of pattern.cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0])) {
    add("$", y - row);
    add("b", y > row ? x : x - column);
    add("o", 1);
    [column, row] = [x + 1, y];
  }
  return runs.map(({ tag, count }) => (count > 1 ? count + tag : tag));
}

/** The cells of two-state RLE, on one line and without a header. */
export function toRuns(pattern: Pattern): string {
  return `${runsOf(pattern).join("")}!`;
}

/** Reads what `toRuns` writes. It may come from another player, so only so many cells are read, inside the box. */
export function fromRuns(runs: string, { width, height }: Size, mostCells: number): Pattern {
  const cells: Cell[] = [];
  let [x, y] = [0, 0];
  for (const [, digits, tag] of runs.matchAll(/(\d*)([bo$!])/g)) {
    if (tag === "!" || y >= height) break;
    const count = digits ? Number(digits) : 1;
    const alive = tag === "o" ? Math.min(count, width - x, mostCells - cells.length) : 0;
    for (let i = 0; i < alive; i++) cells.push([x + i, y]);
    [x, y] = tag === "$" ? [0, y + count] : [x + count, y];
  }
  return { width, height, cells };
}

/** Two-state RLE. The page writes it itself, because browsers allow a copy only right after a key or a click. */
export function toRle(pattern: Pattern, rule: string): string {
  const lines = [`x = ${pattern.width}, y = ${pattern.height}, rule = ${rule}`];
  let line = "";
  for (const run of [...runsOf(pattern), "!"]) {
    if (line.length + run.length > LINE_LENGTH) {
      lines.push(line);
      line = "";
    }
    line += run;
  }
  return [...lines, line, ""].join("\n");
}
