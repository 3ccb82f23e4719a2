import { useMemo } from "preact/hooks";
import { Board } from "../life/board";
import type { Cell, World } from "../life/geometry";
import { Stepper } from "../life/stepper";
import { type Exhibit, RunningBoard } from "../ui/canvas/running-board";

const SIDE = 48;
const WORLD: World = { topology: "torus", width: SIDE, height: SIDE };
const COLOURS = [1, 2, 3];
const FEWEST_OF_A_COLOUR = 70;

/** A small board of three colours. A colour is seeded again when few of its cells are left. */
class DemoBoard implements Exhibit {
  readonly board = new Board(WORLD);
  private readonly stepper = new Stepper(this.board);

  constructor() {
    for (let warmUp = 0; warmUp < 12; warmUp++) this.advance();
  }

  advance(): void {
    const population = this.board.population();
    for (const colour of COLOURS) if ((population[colour] ?? 0) < FEWEST_OF_A_COLOUR) this.seed(colour);
    this.stepper.step();
  }

  private seed(colour: number): void {
    const bearing = (colour / COLOURS.length) * 2 * Math.PI;
    const cells = Array.from({ length: 70 }, (): Cell => {
      const [angle, radius] = [Math.random() * 2 * Math.PI, Math.sqrt(Math.random()) * 7];
      const along = (wave: (angle: number) => number) =>
        Math.round(SIDE / 2 + 12 * wave(bearing) + radius * wave(angle));
      return [along(Math.cos), along(Math.sin)];
    });
    this.board.place(cells, colour);
  }
}

export function LifeDemo() {
  const demo = useMemo(() => new DemoBoard(), []);
  return (
    <div class="life-demo">
      <RunningBoard exhibit={demo} />
    </div>
  );
}
