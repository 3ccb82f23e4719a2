import { type Cell, NEUTRAL, type Point, type World } from "./geometry";
import { type Pattern, patternOf } from "./pattern";
import { step, withCells } from "./region";
import type { Rule } from "./rule";

const MOST_PHASES = 120;
/** Cells stepped for all of a pattern's phases together, which keeps the page responsive. */
const MOST_WORK = 4_000_000;
const PLANE: World = { topology: "plane", width: 0, height: 0 };
/** Stands for the colour of whoever will place the pattern. */
const OWN = NEUTRAL + 1;

/** A generation of a pattern. `offset` leads from the first generation's corner to this one's. */
export interface PatternPhase {
  readonly pattern: Pattern;
  readonly offset: Point;
}

/** A pattern's generations in empty space. If it `repeats`, they are one whole period. */
export interface Phases {
  readonly all: readonly PatternPhase[];
  readonly repeats: boolean;
}

function shapeOf({ cells, width }: Pattern): string {
  return `${width}:${Float64Array.from(cells, ([x, y]) => y * width + x).sort()}`;
}

function next({ pattern, offset }: PatternPhase, rule: Rule): PatternPhase {
  const [width, height] = [pattern.width + 2, pattern.height + 2];
  const empty = { x: -1, y: -1, width, height, world: PLANE, cells: new Uint8Array(width * height) };
  const cells: Cell[] = [];
  let [left, top] = [width, height];
  step(withCells(empty, pattern.cells, OWN), rule).cells.forEach((colour, index) => {
    if (!colour) return;
    const [x, y] = [index % width, Math.floor(index / width)];
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    cells.push(colour === OWN ? [x, y] : [x, y, colour]);
  });
  return { pattern: patternOf(cells), offset: { x: offset.x + left - 1, y: offset.y + top - 1 } };
}

/** Runs a pattern until its shape recurs, it dies, or it has run for long enough. */
export function phasesOf(pattern: Pattern, rule: Rule): Phases {
  let phase: PatternPhase = { pattern, offset: { x: 0, y: 0 } };
  const all = [phase];
  for (let work = 0; all.length <= MOST_PHASES; all.push(phase)) {
    work += (phase.pattern.width + 2) * (phase.pattern.height + 2);
    if (work > MOST_WORK) break;
    phase = next(phase, rule);
    if (phase.pattern.cells.length === 0) break;
    if (phase.pattern.cells.length === pattern.cells.length && shapeOf(phase.pattern) === shapeOf(pattern))
      return { all, repeats: true };
  }
  return { all, repeats: false };
}
