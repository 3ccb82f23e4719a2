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
