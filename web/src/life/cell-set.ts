import { type Area, type Cell, contains, locate, type Point, type World } from "./geometry";

/** An immutable set of cells, by their place on the board. Cells beyond a wall are left out. */
export class CellSet {
  readonly cells: readonly Cell[];

  constructor(
    private readonly world: World,
    private readonly byPlace: ReadonlyMap<string, Cell> = new Map(),
  ) {
    this.cells = [...byPlace.values()];
  }

  get size(): number {
    return this.cells.length;
  }

  at({ x, y }: Point): Cell | undefined {
    const place = locate(this.world, x, y);
    return place && this.byPlace.get(keyOf(place));
  }

  /** The cells in an area, counted from its top-left corner. */
  cellsIn(area: Area): Cell[] {
    return this.cells.flatMap(([x, y]): Cell[] => {
      const at = locate(this.world, x - area.x, y - area.y);
      return at && contains({ ...area, x: 0, y: 0 }, at.x, at.y) ? [[at.x, at.y]] : [];
    });
  }

  changed(add: readonly Cell[], remove: readonly Cell[] = []): CellSet {
    const next = new Map(this.byPlace);
    for (const [x, y] of remove) next.delete(keyOf(locate(this.world, x, y) ?? { x, y }));
    for (const cell of add) {
      const place = locate(this.world, cell[0], cell[1]);
      if (place) next.set(keyOf(place), cell);
    }
    return new CellSet(this.world, next);
  }
}

function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}
