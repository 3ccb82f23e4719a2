import { type Area, between, type Point } from "../life/geometry";
import type { Painter } from "./painter";
import { colourOf } from "./palette";

const FONT = "Figtree, system-ui, sans-serif";
const ARROW = "M0 0 13 5.500 7.500 7.500 5.500 13z";
const MOST_NAME_PIXELS = 140;
const MOST_NAME_LETTERS = 20;

/** Another player's pointer, with their name. */
export function paintPointer(painter: Painter, cell: Point, fullName: string, colour: number): void {
  const letters = [...fullName];
  const name = letters.length > MOST_NAME_LETTERS ? `${letters.slice(0, MOST_NAME_LETTERS - 1).join("")}…` : fullName;
  const { context } = painter;
  const { palette, density } = painter.scene;
  painter.each(between(cell, cell), (x, y, width, height) =>
    painter.faded(1, () => {
      context.translate(x + width / 2, y + height / 2);
      context.scale(density, density);
      context.font = `650 12px ${FONT}`;
      context.fillStyle = colourOf(palette, colour);
      context.strokeStyle = palette.board;
      context.lineWidth = 3;
      const shape = new Path2D(ARROW);
      shape.roundRect(11, 12, Math.min(context.measureText(name).width, MOST_NAME_PIXELS) + 14, 20, [3, 10, 10, 10]);
      context.stroke(shape);
      context.fill(shape);
      context.fillStyle = palette.board;
      context.fillText(name, 18, 26, MOST_NAME_PIXELS);
    }),
  );
}

/** Faint text in the upper part of an area. */
export function paintCaption(painter: Painter, area: Area, text: string, colour: number): void {
  const { context } = painter;
  const { palette, density } = painter.scene;
  painter.faded(0.6, () => {
    context.font = `700 ${18 * density}px ${FONT}`;
    context.textAlign = "center";
    context.fillStyle = colourOf(palette, colour);
    painter.each(area, (x, y, width, height) => context.fillText(text, x + width / 2, y + height * 0.2, width * 0.9));
  });
}
