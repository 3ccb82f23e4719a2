import { signal } from "@preact/signals";
import { HIGHLIGHT_MS } from "../../client/presence";
import { reducedMotion } from "../../common/preferences";
import { valueWith } from "../../life/cell-value";
import type { Forecast } from "../../life/forecast";
import { type Area, between, type Cell, DEAD, grow, type Point } from "../../life/geometry";
import type { Pattern } from "../../life/pattern";
import { Bitmap, cachedBitmap } from "../../render/bitmap";
import type { Context2D } from "../../render/canvas";
import { fadeRepeats } from "../../render/edges";
import { paintPointer } from "../../render/labels";
import { Painter, type Scene } from "../../render/painter";
import { colourOf, pixelTable } from "../../render/palette";
import { patternBitmap } from "../../render/pattern-art";
import { Sprites } from "../../render/sprites";
import type { RoomContext } from "../room-context";

/** A larger ghost is drawn from a bitmap. */
const MOST_GHOST_SPRITES = 2000;

const forecastBitmap = cachedBitmap(({ area, path, end }: Forecast, palette) => {
  const values = path.map((colour, i) => (end[i] ? 16 | colour : colour));
  return new Bitmap().load(
    values,
    area,
    pixelTable(palette, (isEnd) => (isEnd ? 0.55 : 0.2)),
  );
});

/** Paints all that is not the confirmed board: drafts, ghosts, pending edits and the other players. */
export class OverlayLayer {
  private readonly sprites = new Sprites();
  /** Changed to ask for another frame while something fades. */
  private readonly tick = signal(0);
  private readonly ghostBitmap = cachedBitmap((pattern: Pattern, palette) =>
    patternBitmap(pattern, palette, this.room.client.colour.peek()),
  );

  constructor(
    private readonly context: Context2D,
    private readonly room: RoomContext,
  ) {}

  paint(scene: Scene): void {
    const { context } = this;
    const { mode } = this.room;
    const painter = new Painter(context, scene, this.sprites);
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    if (!this.room.playback.inPast.value) {
      this.paintForecast(painter);
      if (mode.paintEdits) mode.paintEdits(painter, this.room);
      else this.paintEdits(painter);
      this.paintOthers(painter);
      mode.paintOverlay?.(painter, this.room);
    }
    this.paintTool(painter);
    fadeRepeats(painter);
  }

  private paintForecast(painter: Painter): void {
    const forecast = this.room.forecaster.result.value;
    if (forecast)
      painter.each(forecast.area, (...box) =>
        forecastBitmap(forecast, painter.scene.palette).draw(this.context, ...box),
      );
  }

  private paintEdits(painter: Painter): void {
    const { editor, toolbox, client } = this.room;
    const paint = (cells: readonly Cell[], alpha: number, colour = client.colour.value) =>
      painter.faded(alpha, () => {
        for (const cell of cells) painter.cell(cell[0], cell[1], valueWith(cell, colour));
      });
    paint(client.mode.privateCells?.value?.cells ?? [], 1);
    for (const { place, erase } of editor.pending.value) {
      paint(erase.cells, 0.85, DEAD);
      paint(place.cells, 0.75);
    }
    paint(editor.draft.value.cells, 0.7);
    for (const [x, y] of editor.draft.value.cells.slice(0, MOST_GHOST_SPRITES)) {
      if (painter.gap)
        painter.outline({ x, y, width: 1, height: 1 }, painter.scene.palette.ink, { alpha: 0.7, weight: 1 });
    }
    const stroke = toolbox.draw.stroke.value ?? toolbox.erase.stroke.value;
    if (stroke) paint(stroke.cells.cells, 0.8, stroke.erases ? DEAD : undefined);
  }

  private paintTool(painter: Painter): void {
    const { name, stamp, select, cursor, keyboard } = this.room.toolbox;
    const { palette } = painter.scene;
    const corner = name.value === "stamp" ? stamp.corner.value : undefined;
    if (corner) {
      const { width, height } = stamp.pattern.value;
      const refused = stamp.objection.value !== undefined;
      this.paintGhost(painter, stamp.pattern.value, corner, refused ? 0.35 : 0.8);
      painter.outline(grow({ ...corner, width, height }, 0.5), refused ? palette.warning : palette.ink, {
        alpha: refused ? 1 : 0.4,
        dashed: !refused,
        weight: 1,
      });
    }
    const selection = select.outline.value;
    if (selection) {
      painter.tint(selection.area, palette.ink, 0.07);
      if (selection.carried) this.paintGhost(painter, selection.carried, selection.area, 0.8);
      painter.outline(selection.area, palette.ink, { dashed: true });
    }
    if (!cursor.value || corner || (name.value === "pan" && !keyboard.value)) return;
    const cell: Area = between(cursor.value, cursor.value);
    const bold = keyboard.value || name.value === "inspect";
    if (name.value === "inspect") painter.outline(grow(cell, 1), palette.ink, { alpha: 0.5, weight: 1 });
    painter.outline(cell, palette.ink, bold ? { weight: 2 } : { alpha: 0.6, weight: 1 });
  }

  private paintGhost(
    painter: Painter,
    pattern: Pattern,
    corner: Point,
    alpha: number,
    colour = this.room.client.colour.value,
  ): void {
    painter.faded(alpha, () => {
      if (pattern.cells.length <= MOST_GHOST_SPRITES) {
        for (const cell of pattern.cells) painter.cell(corner.x + cell[0], corner.y + cell[1], valueWith(cell, colour));
      } else {
        const area = { x: corner.x, y: corner.y, width: pattern.width, height: pattern.height };
        painter.each(area, (...box) => this.ghostBitmap(pattern, painter.scene.palette).draw(this.context, ...box));
      }
    });
  }

  private paintOthers(painter: Painter): void {
    const { presence, client, ghosts } = this.room;
    for (const [id, { pattern, corner }] of ghosts.others.value) {
      const player = client.player(id);
      if (!player?.colour) continue;
      const box = { x: corner.x, y: corner.y, width: pattern.width, height: pattern.height };
      this.paintGhost(painter, pattern, corner, 0.4, player.colour);
      painter.outline(grow(box, 0.5), colourOf(painter.scene.palette, player.colour), {
        alpha: 0.7,
        dashed: true,
        weight: 1,
      });
      // A finger leaves no cursor to carry the name.
      if (!presence.cursors.value.has(id))
        paintPointer(painter, { x: box.x + box.width, y: box.y + box.height }, player.name, player.colour);
    }
    for (const { player, area, madeAt } of presence.highlights.value) {
      const age = reducedMotion.value ? 0.2 : Math.min(1, (performance.now() - madeAt) / HIGHLIGHT_MS);
      const colour = colourOf(painter.scene.palette, client.player(player)?.colour ?? DEAD);
      painter.outline(grow(area, (4 + 14 * age) / painter.scene.camera.zoom), colour, { alpha: 1 - age, weight: 2 });
    }
    if (presence.highlights.value.length && !reducedMotion.value) {
      const next = this.tick.value + 1;
      queueMicrotask(() => {
        this.tick.value = next;
      });
    }
    for (const [id, cell] of presence.cursors.value) {
      const player = client.player(id);
      if (player?.colour) paintPointer(painter, cell, player.name, player.colour);
    }
  }
}
