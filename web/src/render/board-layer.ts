import type { Board } from "../life/board";
import { type Area, NEUTRAL } from "../life/geometry";
import type { Home } from "../protocol/messages";
import { areaOf, type Overview } from "../protocol/overview";
import { Bitmap, overviewBitmap } from "./bitmap";
import type { Context } from "./canvas";
import { Lens, type Scene } from "./lens";
import { colourOf, type Palette, pixelTable, shadeAlpha } from "./palette";
import { Sprites } from "./sprites";

/** Past this many live cells on screen, they stay square: one bitmap draws far faster than a sprite each. */
const MOST_SPRITES = 2500;

export interface BoardContent {
  /** Nothing when the camera is too far out for single cells. */
  readonly board?: Board;
  /** Shown in place of the board. */
  readonly overview?: Overview;
  /** The generation to fade trails from, if they are wanted. */
  readonly trailsAt?: number;
  readonly homes?: readonly Home[];
}

/** Paints the confirmed board. A frame allocates nothing for each cell. */
export class BoardLayer {
  private readonly bitmap = new Bitmap();
  private readonly sprites = new Sprites();
  private shades = new Uint8Array(0);
  private tables: { palette: Palette; all: Uint32Array; trails: Uint32Array } | undefined;

  constructor(private readonly context: Context) {}

  paint(scene: Scene, { board, overview, trailsAt, homes = [] }: BoardContent): Lens {
    const { context } = this;
    const { palette } = scene;
    const lens = new Lens(context, scene, this.sprites);
    context.fillStyle = palette.board;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    for (const home of homes) lens.tint(home, colourOf(palette, home.colour), 0.1);
    if (board) this.paintCells(lens, board, trailsAt);
    else if (overview) lens.each(areaOf(overview), (...box) => overviewBitmap(overview, palette).draw(context, ...box));
    for (const home of homes) lens.outline(home, colourOf(palette, home.colour), { alpha: 0.55, weight: 1 });
    return lens;
  }

  private paintCells(lens: Lens, board: Board, trailsAt: number | undefined): void {
    const { visible } = lens;
    const size = visible.width * visible.height;
    if (this.shades.length < size) this.shades = new Uint8Array(size);
    const shades = board.read(visible, this.shades, trailsAt);
    const rounded = lens.gap > 0 && (lens.showsGlyphs || countLive(shades, size) <= MOST_SPRITES);
    const tables = this.tablesFor(lens.scene.palette);
    this.bitmap
      .load(shades, visible, rounded ? tables.trails : tables.all)
      .draw(this.context, ...exactBox(lens, visible));
    if (lens.gap > 0) paintGrid(lens);
    for (let i = 0; rounded && i < size; i++) {
      const shade = shades[i];
      if (shade && shade <= NEUTRAL)
        lens.sprite(visible.x + (i % visible.width), visible.y + Math.floor(i / visible.width), shade);
    }
  }

  private tablesFor(palette: Palette) {
    if (this.tables?.palette !== palette) {
      const trails = pixelTable(palette, (fade) => (fade ? shadeAlpha(fade) : 0));
      this.tables = { palette, all: pixelTable(palette, shadeAlpha), trails };
    }
    return this.tables;
  }
}

/** Unrounded, so that each of the bitmap's pixels meets the grid lines, which are rounded one by one. */
function exactBox({ scale, scene: { camera, screen, density } }: Lens, area: Area): [number, number, number, number] {
  const x = (area.x - camera.x) * scale + (screen.width * density) / 2;
  const y = (area.y - camera.y) * scale + (screen.height * density) / 2;
  return [x, y, area.width * scale, area.height * scale];
}

function countLive(shades: Uint8Array, size: number): number {
  let live = 0;
  for (let i = 0; i < size; i++) if (shades[i] && (shades[i] ?? 0) <= NEUTRAL) live++;
  return live;
}

function paintGrid(lens: Lens): void {
  const { context, visible, gap } = lens;
  context.fillStyle = lens.scene.palette.grid;
  for (let i = 0; i <= visible.width; i++) context.fillRect(lens.x(visible.x + i), 0, gap, context.canvas.height);
  for (let i = 0; i <= visible.height; i++) context.fillRect(0, lens.y(visible.y + i), context.canvas.width, gap);
}
