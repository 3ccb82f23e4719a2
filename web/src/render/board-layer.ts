import type { Board } from "../life/board";
import { type Area, clip, NEUTRAL } from "../life/geometry";
import type { Overview } from "../protocol/generated";
import { areaOf } from "../protocol/overview";
import { Bitmap, overviewBitmap } from "./bitmap";
import type { Context2D } from "./canvas";
import { Painter, type Scene } from "./painter";
import { colourOf, type Palette, shadeTable } from "./palette";
import { Sprites } from "./sprites";

/** Past this many live cells on screen, they stay square: one bitmap draws far faster than a sprite each. */
const MOST_SPRITES = 2500;
/** In device pixels. */
const SMALLEST_SPRITE = 4;

/** An area tinted in a player's colour. */
export interface Zone extends Area {
  readonly colour: number;
}

export interface BoardContent {
  /** Undefined when the camera is too far out for single cells. */
  readonly board?: Board;
  /** Shown in place of the board. */
  readonly overview?: Overview;
  /** The generation to fade trails from, if they are wanted. */
  readonly trailsAt?: number;
  readonly zones?: readonly Zone[];
}

/** Paints the confirmed board. A frame allocates nothing for each cell. */
export class BoardLayer {
  private readonly bitmap = new Bitmap({ opaque: true });
  private readonly sprites = new Sprites();
  private shades = new Uint8Array(0);
  private rounded = false;
  private tables: { palette: Palette; all: Uint32Array; trails: Uint32Array } | undefined;

  constructor(private readonly context: Context2D) {}

  paint(scene: Scene, { board, overview, trailsAt, zones = [] }: BoardContent): Painter {
    const painter = new Painter(this.context, scene, this.sprites);
    if (board) this.paintCells(painter, board, trailsAt);
    else paintOverview(painter, overview);
    for (const zone of zones) {
      const colour = colourOf(scene.palette, zone.colour);
      painter.tint(zone, colour, 0.1);
      painter.outline(zone, colour, { alpha: 0.55, weight: 1 });
    }
    if (board && this.rounded) this.paintSprites(painter);
    return painter;
  }

  private paintCells(painter: Painter, board: Board, trailsAt: number | undefined): void {
    const { palette, world } = painter.scene;
    // From afar the screen shows a torus several times over, and one bitmap serves for each.
    const tiled = world.topology === "torus" && painter.scale < SMALLEST_SPRITE;
    const area = tiled ? clip(world, painter.visible) : painter.visible;
    const size = area.width * area.height;
    if (this.shades.length < size) this.shades = new Uint8Array(size);
    board.read(area, this.shades, trailsAt);
    this.rounded =
      painter.scale >= SMALLEST_SPRITE && (painter.showsGlyphs || countLive(this.shades, size) <= MOST_SPRITES);
    if (this.tables?.palette !== palette)
      this.tables = { palette, all: shadeTable(palette, 1), trails: shadeTable(palette, 0) };
    this.bitmap.load(this.shades, area, this.rounded ? this.tables.trails : this.tables.all);
    if (tiled) painter.each(area, (...box) => this.bitmap.draw(this.context, ...box));
    else this.bitmap.draw(this.context, ...exactBox(painter, area));
    if (painter.gap > 0) paintGrid(painter);
  }

  private paintSprites(painter: Painter): void {
    const { x, y, width, height } = painter.visible;
    for (let i = 0; i < width * height; i++) {
      const shade = this.shades[i];
      if (shade && shade <= NEUTRAL) painter.sprite(x + (i % width), y + Math.floor(i / width), shade);
    }
  }
}

function paintOverview(painter: Painter, overview: Overview | undefined): void {
  const { context } = painter;
  const { palette } = painter.scene;
  context.fillStyle = palette.board;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  if (overview) painter.each(areaOf(overview), (...box) => overviewBitmap(overview, palette).draw(context, ...box));
}

/** Unrounded, so that each of the bitmap's pixels meets the grid lines, which are rounded one by one. */
function exactBox(
  { scale, scene: { camera, canvasSize, density } }: Painter,
  area: Area,
): [number, number, number, number] {
  const x = (area.x - camera.x) * scale + (canvasSize.width * density) / 2;
  const y = (area.y - camera.y) * scale + (canvasSize.height * density) / 2;
  return [x, y, area.width * scale, area.height * scale];
}

function countLive(shades: Uint8Array, size: number): number {
  let live = 0;
  for (let i = 0; i < size; i++) if (shades[i] && (shades[i] ?? 0) <= NEUTRAL) live++;
  return live;
}

function paintGrid(painter: Painter): void {
  const { context, visible, gap } = painter;
  context.fillStyle = painter.scene.palette.grid;
  for (let i = 0; i <= visible.width; i++) context.fillRect(painter.x(visible.x + i), 0, gap, context.canvas.height);
  for (let i = 0; i <= visible.height; i++) context.fillRect(0, painter.y(visible.y + i), context.canvas.width, gap);
}
