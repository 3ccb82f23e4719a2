import { nearest } from "../camera/camera";
import { type Area, between, centreOf, clamp, type Point } from "../life/geometry";
import type { Painter } from "./painter";
import { colourOf } from "./palette";
import { addRoundedRectangle } from "./rounded-rectangle";

const FONT = "Figtree, system-ui, sans-serif";
const ARROW = "M0 0 13 5.500 7.500 7.500 5.500 13z";
const MOST_NAME_PIXELS = 140;
const MOST_NAME_LETTERS = 20;
/** How far down the canvas a small screen's camera controls reach, with a gap. */
const CONTROLS_PIXELS = 60;

/** A name that is short enough to paint. */
export function shortened(name: string): string {
  const letters = [...name];
  return letters.length > MOST_NAME_LETTERS ? `${letters.slice(0, MOST_NAME_LETTERS - 1).join("")}…` : name;
}

/** Another player's pointer, with their name. */
export function paintPointer(painter: Painter, cell: Point, fullName: string, colour: number): void {
  const name = shortened(fullName);
  const { context } = painter;
  const { palette, density, canvasSize } = painter.scene;
  painter.each(between(cell, cell), (x, y, width, height) =>
    painter.faded(1, () => {
      context.translate(x + width / 2, y + height / 2);
      context.scale(density, density);
      context.font = `650 12px ${FONT}`;
      context.fillStyle = colourOf(palette, colour);
      context.strokeStyle = palette.board;
      context.lineWidth = 3;
      const pill = Math.min(context.measureText(name).width, MOST_NAME_PIXELS) + 14;
      const toEdge = canvasSize.width - (x + width / 2) / density;
      // The name stays on screen for as long as the arrow does.
      const left = Math.min(11, Math.max(0, toEdge) - pill);
      const shape = new Path2D(ARROW);
      addRoundedRectangle(shape, { x: left, y: 12, width: pill, height: 20 }, 10, left < 11 ? 10 : 3);
      context.stroke(shape);
      context.fill(shape);
      context.fillStyle = palette.board;
      context.fillText(name, left + 7, 26, MOST_NAME_PIXELS);
    }),
  );
}

/** The CSS pixels of the copy of an area that is nearest the camera. A torus's repeats get no labels. */
function labelledBox(painter: Painter, area: Area): Area {
  const { camera, world, density } = painter.scene;
  const { x, y } = nearest({ ...centreOf(area), zoom: camera.zoom }, camera, world);
  const [left, top, width, height] = painter.box({ ...area, x: x - area.width / 2, y: y - area.height / 2 });
  return { x: left / density, y: top / density, width: width / density, height: height / density };
}

/** A heading and smaller lines under it, in the upper part of an area, but below the controls if the area allows. */
export function paintCaption(
  painter: Painter,
  area: Area,
  lines: readonly string[],
  colour: number,
  alpha: number,
): void {
  const { context } = painter;
  const { palette, density } = painter.scene;
  const { x, y, width, height } = labelledBox(painter, area);
  const size = clamp(width / 5.5, 12, 18);
  const baseline = clamp(CONTROLS_PIXELS + size, y + height * 0.2, y + height * 0.7);
  painter.faded(alpha, () => {
    context.scale(density, density);
    context.textAlign = "center";
    context.fillStyle = colourOf(palette, colour);
    lines.forEach((text, line) => {
      context.font = line ? `500 ${0.8 * size}px ${FONT}` : `700 ${size}px ${FONT}`;
      context.fillText(text, x + width / 2, baseline + 1.1 * line * size, width * 1.2);
    });
  });
}

/** A word or two just outside an area, or inside it where the screen ends there. */
export function paintZoneName(
  painter: Painter,
  area: Area,
  name: string,
  colour: number,
  side: "above" | "below",
): void {
  const { context } = painter;
  const { palette, density, canvasSize } = painter.scene;
  const { x, y, width, height } = labelledBox(painter, area);
  if (x > canvasSize.width || y > canvasSize.height || x + width < 0 || y + height < 0) return;
  painter.faded(1, () => {
    context.scale(density, density);
    context.font = `700 13px ${FONT}`;
    const across = context.measureText(name).width;
    const left = clamp(x + (width - across) / 2, 3, canvasSize.width - across - 3);
    const baseline = clamp(side === "above" ? y - 5 : y + height + 15, 13, canvasSize.height - 4);
    context.strokeStyle = palette.board;
    context.lineWidth = 4;
    context.lineJoin = "round";
    context.strokeText(name, left, baseline);
    context.fillStyle = colourOf(palette, colour);
    context.fillText(name, left, baseline);
  });
}

/** A short text in a pill, far enough above an area to show past a finger on it. */
export function paintTag(painter: Painter, area: Area, text: string, colour: number): void {
  const { context } = painter;
  const { palette, density, canvasSize, world, camera } = painter.scene;
  const { x, y, width, height } = labelledBox(painter, area);
  const boardTop = Math.max(0, (canvasSize.height - world.height * camera.zoom) / 2);
  const top = y - 40 >= boardTop ? y - 40 : y + height + 12;
  painter.faded(1, () => {
    context.scale(density, density);
    context.font = `700 14px ${FONT}`;
    const half = context.measureText(text).width / 2 + 8;
    const middle = clamp(x + width / 2, half, canvasSize.width - half);
    context.fillStyle = colourOf(palette, colour);
    context.beginPath();
    addRoundedRectangle(context, { x: middle - half, y: top, width: 2 * half, height: 22 }, 11);
    context.fill();
    context.fillStyle = palette.board;
    context.textAlign = "center";
    context.fillText(text, middle, top + 16);
  });
}
