import { signal } from "@preact/signals";
import type { Forecast } from "../life/forecast";
import { type Area, between, type Cell, DEAD, grow, type Point } from "../life/geometry";
import type { Pattern } from "../life/pattern";
import { reducedMotion } from "../state/preferences";
import { MARK_MS } from "../state/presence";
import type { Table } from "../state/table";
import { colourName } from "../state/words";
import { Bitmap, cachedBitmap } from "./bitmap";
import type { Context } from "./canvas";
import { fadeRepeats } from "./edges";
import { paintCaption, paintPointer } from "./labels";
import { Lens, type Scene } from "./lens";
import { colourOf, pixelTable } from "./palette";
import { patternBitmap } from "./pattern-art";
import { Sprites } from "./sprites";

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
    patternBitmap(pattern, palette, this.table.session.colour.peek()),
  );

  constructor(
    private readonly context: Context,
    private readonly table: Table,
  ) {}

  paint(scene: Scene): void {
    const { context } = this;
    const lens = new Lens(context, scene, this.sprites);
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    if (!this.table.history.inPast.value) {
      this.paintHomeNames(lens);
      this.paintForecast(lens);
      this.paintEdits(lens);
      this.paintOthers(lens);
    }
    this.paintTool(lens);
    fadeRepeats(lens);
  }

  private paintHomeNames(lens: Lens): void {
    const { session } = this.table;
    if (session.phase.value !== "planning") return;
    for (const home of session.homes.value) {
      const text = home.colour === session.colour.value ? "Your home" : `${colourName(home.colour)}’s home`;
      paintCaption(lens, home, text, home.colour);
    }
  }

  private paintForecast(lens: Lens): void {
    const forecast = this.table.forecaster.result.value;
    if (forecast)
      lens.each(forecast.area, (...box) => forecastBitmap(forecast, lens.scene.palette).draw(this.context, ...box));
  }

  private paintEdits(lens: Lens): void {
    const { editor, toolbox, session } = this.table;
    const paint = (cells: readonly Cell[], alpha: number, colour = session.colour.value) =>
      lens.faded(alpha, () => {
        for (const cell of cells) lens.cell(cell[0], cell[1], cell[2] ?? colour);
      });
    paint(editor.plan.value.cells, 1);
    for (const { place, erase } of editor.pending.value) {
      paint(erase.cells, 0.85, DEAD);
      paint(place.cells, 0.75);
    }
    paint(editor.draft.value.cells, 0.7);
    for (const [x, y] of editor.draft.value.cells.slice(0, MOST_GHOST_SPRITES)) {
      if (lens.gap) lens.outline({ x, y, width: 1, height: 1 }, lens.scene.palette.ink, { alpha: 0.7, weight: 1 });
    }
    const stroke = toolbox.draw.stroke.value ?? toolbox.erase.stroke.value;
    if (stroke) paint(stroke.cells.cells, 0.8, stroke.erases ? DEAD : undefined);
  }

  private paintTool(lens: Lens): void {
    const { name, stamp, select, cursor, keyboard } = this.table.toolbox;
    const { palette } = lens.scene;
    const corner = name.value === "stamp" ? stamp.corner.value : undefined;
    if (corner) {
      const { width, height } = stamp.pattern.value;
      const refused = stamp.objection.value !== undefined;
      this.paintGhost(lens, stamp.pattern.value, corner, refused ? 0.35 : 0.8);
      lens.outline(grow({ ...corner, width, height }, 0.5), refused ? palette.warning : palette.ink, {
        alpha: refused ? 1 : 0.4,
        dashed: !refused,
        weight: 1,
      });
    }
    const selection = select.outline.value;
    if (selection) {
      lens.tint(selection.area, palette.ink, 0.07);
      if (selection.load) this.paintGhost(lens, selection.load, selection.area, 0.8);
      lens.outline(selection.area, palette.ink, { dashed: true });
    }
    if (!cursor.value || corner || (name.value === "pan" && !keyboard.value)) return;
    const cell: Area = between(cursor.value, cursor.value);
    const bold = keyboard.value || name.value === "inspect";
    if (name.value === "inspect") lens.outline(grow(cell, 1), palette.ink, { alpha: 0.5, weight: 1 });
    lens.outline(cell, palette.ink, bold ? { weight: 2 } : { alpha: 0.6, weight: 1 });
  }

  private paintGhost(lens: Lens, pattern: Pattern, corner: Point, alpha: number): void {
    const colour = this.table.session.colour.value;
    lens.faded(alpha, () => {
      if (pattern.cells.length <= MOST_GHOST_SPRITES) {
        for (const cell of pattern.cells) lens.cell(corner.x + cell[0], corner.y + cell[1], cell[2] ?? colour);
      } else {
        const area = { x: corner.x, y: corner.y, width: pattern.width, height: pattern.height };
        lens.each(area, (...box) => this.ghostBitmap(pattern, lens.scene.palette).draw(this.context, ...box));
      }
    });
  }

  private paintOthers(lens: Lens): void {
    const { presence, session } = this.table;
    for (const { player, area, madeAt } of presence.marks.value) {
      const age = reducedMotion.value ? 0.2 : Math.min(1, (performance.now() - madeAt) / MARK_MS);
      const colour = colourOf(lens.scene.palette, session.player(player)?.colour ?? DEAD);
      lens.outline(grow(area, (4 + 14 * age) / lens.scene.camera.zoom), colour, { alpha: 1 - age, weight: 2 });
    }
    if (presence.marks.value.length && !reducedMotion.value) {
      const next = this.tick.value + 1;
      queueMicrotask(() => {
        this.tick.value = next;
      });
    }
    for (const [id, cell] of presence.cursors.value) {
      const player = session.player(id);
      if (player?.colour) paintPointer(lens, cell, player.name, player.colour);
    }
  }
}
