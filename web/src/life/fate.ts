import { DEAD } from "./geometry";
import { allows, birthColour, type Rule } from "./rule";

export interface Fate {
  readonly neighbours: number;
  /** The cell's colour in the next generation. */
  readonly next: number;
  readonly outcome: "Survives" | "Dies" | "Is born" | "Stays empty";
  /** The part of the rule that decides it, in plain words. */
  readonly reason: string;
  /** The colour that a birth here would take. */
  readonly newbornColour: number;
}

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });

function inWords(mask: number): string {
  const counts = COUNTS.filter((count) => allows(mask, count)).map(String);
  const noun = mask === 1 << 1 ? "neighbour" : "neighbours";
  return `${counts.length === 1 ? "exactly " : ""}${alternatives.format(counts)} live ${noun}`;
}

function whyItDies({ survival }: Rule, neighbours: number): string {
  if (survival === 0) return "Under this rule no cell survives.";
  const lonely = survival % (1 << neighbours) === 0;
  const crowded = survival >> neighbours === 0;
  const cause = lonely ? "Too lonely: a" : crowded ? "Too crowded: a" : "A";
  return `${cause} cell needs ${inWords(survival)} to survive.`;
}

/** What becomes of the middle cell of a 3×3 block of colours. */
export function fateOf(block: Uint8Array, rule: Rule): Fate {
  const colour = block[4] ?? DEAD;
  const around = block.with(4, DEAD);
  const neighbours = around.filter(Boolean).length;
  const common = { neighbours, newbornColour: birthColour(around) };
  if (colour) {
    return allows(rule.survival, neighbours)
      ? { ...common, next: colour, outcome: "Survives", reason: `A cell with ${inWords(rule.survival)} lives on.` }
      : { ...common, next: DEAD, outcome: "Dies", reason: whyItDies(rule, neighbours) };
  }
  const reason = rule.birth ? `A birth takes ${inWords(rule.birth)}.` : "Under this rule no cell is born.";
  return allows(rule.birth, neighbours)
    ? { ...common, next: common.newbornColour, outcome: "Is born", reason }
    : { ...common, next: DEAD, outcome: "Stays empty", reason };
}
