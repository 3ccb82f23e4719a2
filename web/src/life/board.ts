import { type Area, type Cell, DEAD, locate, modulo, type World } from "./geometry";

export const TILE = 64;

/** A shade is a live cell's colour, or `16 × fade + colour` for the trail of one that died lately. */
export const FADES = 16;
/** A trail fades a step in every two generations. */
const FADE_SHIFT = 1;
const CLOCK_MASK = 0xfffffff;

export class Tile {
  readonly cells = new Uint8Array(TILE * TILE);
  /** For each cell, `16 × generation + colour` of its last death. */
  deaths: Int32Array | undefined;

  recordDeath(index: number, colour: number, generation: number): void {
    this.deaths ??= new Int32Array(TILE * TILE);
    this.deaths[index] = (generation << 4) | colour;
  }

  copyRow(from: number, length: number, out: Uint8Array, to: number, trailsAt: number | undefined): void {
    const { cells, deaths } = this;
    if (!deaths || trailsAt === undefined) {
      for (let i = 0; i < length; i++) out[to + i] = cells[from + i] ?? DEAD;
      return;
    }
    for (let i = 0; i < length; i++) {
      const death = deaths[from + i] ?? 0;
      const fade = (((trailsAt - (death >> 4)) & CLOCK_MASK) >> FADE_SHIFT) + 1;
      // Masks take the place of branches, which a soup makes unpredictable: each is all ones or all zeros.
      const colour = cells[from + i] ?? DEAD;
      const isDead = (colour - 1) >> 31;
      const isFresh = ((fade - FADES) & -(death & 15)) >> 31;
      out[to + i] = colour | (((fade << 4) | (death & 15)) & isDead & isFresh);
    }
  }
}

/** A stretch of one axis that lies in one tile. */
interface Span {
  readonly tile: number;
  readonly inTile: number;
  readonly inArea: number;
  readonly length: number;
}

function spans(start: number, total: number, wrapAt: number): Span[] {
  const result: Span[] = [];
  for (let inArea = 0; inArea < total; ) {
    const position = wrapAt ? modulo(start + inArea, wrapAt) : start + inArea;
    const inTile = modulo(position, TILE);
    const length = Math.min(TILE - inTile, total - inArea, wrapAt ? wrapAt - position : TILE);
    result.push({ tile: Math.floor(position / TILE), inTile, inArea, length });
    inArea += length;
  }
  return result;
}

function tileKey(column: number, row: number): number {
  return column * 2 ** 26 + row;
}

/** A sparse board of 64×64 tiles, the unit in which frames arrive. */
export class Board {
  private readonly tiles = new Map<number, Tile>();

  constructor(readonly world: World) {}

  clear(): void {
    this.tiles.clear();
  }

  /** The tile at that place, which is made if it is missing. */
  tile(column: number, row: number): Tile {
    const key = tileKey(column, row);
    const tile = this.tiles.get(key) ?? new Tile();
    this.tiles.set(key, tile);
    return tile;
  }

  get(x: number, y: number): number {
    const at = locate(this.world, x, y);
    if (!at) return DEAD;
    const tile = this.tiles.get(tileKey(Math.floor(at.x / TILE), Math.floor(at.y / TILE)));
    return tile?.cells[modulo(at.y, TILE) * TILE + modulo(at.x, TILE)] ?? DEAD;
  }

  /** An area's colours row by row, or its shades if `trailsAt` gives the present generation. */
  read(area: Area, out = new Uint8Array(area.width * area.height), trailsAt?: number): Uint8Array<ArrayBuffer> {
    const wraps = this.world.topology === "torus";
    const columns = spans(area.x, area.width, wraps ? this.world.width : 0);
    out.fill(DEAD, 0, area.width * area.height);
    for (const rows of spans(area.y, area.height, wraps ? this.world.height : 0)) {
      for (const span of columns) {
        const tile = this.tiles.get(tileKey(span.tile, rows.tile));
        for (let row = 0; tile && row < rows.length; row++) {
          const to = (rows.inArea + row) * area.width + span.inArea;
          tile.copyRow((rows.inTile + row) * TILE + span.inTile, span.length, out, to, trailsAt);
        }
      }
    }
    return out;
  }

  /** An area's live cells, counted from its top-left corner. */
  cellsIn(area: Area): Cell[] {
    const cells: Cell[] = [];
    this.read(area).forEach((colour, index) => {
      if (colour) cells.push([index % area.width, Math.floor(index / area.width), colour]);
    });
    return cells;
  }
}
