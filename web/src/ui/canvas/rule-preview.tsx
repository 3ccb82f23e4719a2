import { useMemo } from "preact/hooks";
import { Board } from "../../life/board";
import type { Cell } from "../../life/geometry";
import { parseRule, type Rule } from "../../life/rule";
import { Stepper } from "../../life/stepper";
import { type Exhibit, RunningBoard } from "./running-board";

const SIDE = 44;
const SOUP_SIDE = 20;
const GENERATIONS_A_SOUP = 80;
/** So that a picture that stands still shows the rule, and not the soup. */
const HEAD_START = 6;

/** A soup of two colours. Another follows when it has had its time, or stands still. */
class Soups implements Exhibit {
  readonly board: Board;
  private readonly stepper: Stepper;
  private generation = 0;

  constructor(rule: Rule) {
    this.board = new Board({ topology: "torus", width: SIDE, height: SIDE }, rule);
    this.stepper = new Stepper(this.board);
    this.sow();
    for (let generation = 0; generation < HEAD_START; generation++) this.advance();
  }

  advance(): void {
    const before = this.board.checksum();
    if (this.stepper.step().checksum() === before || ++this.generation > GENERATIONS_A_SOUP) this.sow();
  }

  private sow(): void {
    const margin = (SIDE - SOUP_SIDE) / 2;
    // Some rules come to life only when it is sparse, and others only when it is dense.
    const density = 0.3 + 0.3 * Math.random();
    const square = Array.from({ length: SOUP_SIDE ** 2 }, (_, i): Cell => {
      const x = i % SOUP_SIDE;
      return [margin + x, margin + Math.floor(i / SOUP_SIDE), x < SOUP_SIDE / 2 ? 1 : 2];
    });
    this.generation = 0;
    this.board.clear();
    this.board.place(
      square.filter(() => Math.random() < density),
      1,
    );
  }
}

/** Runs soups under a rule, which is spelled as Golly writes it. */
export function RulePreview({ rule }: { rule: string }) {
  return <RunningBoard exhibit={useMemo(() => new Soups(parseRule(rule)), [rule])} />;
}
