import { wholeBoard } from "../life/geometry";
import type { Painter } from "./painter";

const DASH_PIXELS = 6;

/** Fills the screen outside a walled board, or outside the one copy of a torus that lies around the camera. */
function fillBeyond(painter: Painter): void {
  const { context } = painter;
  const { world, camera, palette } = painter.scene;
  const { width, height } = context.canvas;
  const corner = world.topology === "torus" && { x: camera.x - world.width / 2, y: camera.y - world.height / 2 };
  const [x, y, across, down] = painter.box({ ...wholeBoard(world), ...corner });
  context.fillStyle = palette.beyond;
  if (y > 0) context.fillRect(0, 0, width, y);
  if (y + down < height) context.fillRect(0, y + down, width, height - y - down);
  if (x > 0) context.fillRect(0, y, x, down);
  if (x + across < width) context.fillRect(x + across, y, width - x - across, down);
}

function paintSeams(painter: Painter, thickness: number): void {
  const { context } = painter;
  const { width, height } = context.canvas;
  const dash = DASH_PIXELS * thickness;
  painter.each(wholeBoard(painter.scene.world), (left, top, across, down) => {
    for (let x = Math.max(left, 0); x < Math.min(left + across, width); x += 2 * dash)
      context.fillRect(x, top, dash, thickness);
    for (let y = Math.max(top, 0); y < Math.min(top + down, height); y += 2 * dash)
      context.fillRect(left, y, thickness, dash);
  });
}

/** Shows where the board ends: a wall, a torus's seam with its repeats dimmed, or a plane's axes. */
export function paintEdges(painter: Painter): void {
  const { context } = painter;
  const { world, palette, density } = painter.scene;
  const hairline = Math.max(1, Math.round(density));
  context.fillStyle = palette.ink;
  if (world.topology === "plane") {
    painter.faded(0.12, () => {
      context.fillRect(painter.x(0), 0, hairline, context.canvas.height);
      context.fillRect(0, painter.y(0), context.canvas.width, hairline);
    });
  } else if (world.topology === "walled") {
    fillBeyond(painter);
    painter.outline(wholeBoard(world), palette.ink, { alpha: 0.5, weight: 2 });
  } else {
    painter.faded(0.72, () => fillBeyond(painter));
    painter.faded(0.35, () => paintSeams(painter, hairline));
  }
}

/** Dims what a transparent layer has drawn on the repeats of a torus. */
export function fadeRepeats(painter: Painter): void {
  if (painter.scene.world.topology !== "torus") return;
  painter.faded(0.6, () => {
    painter.context.globalCompositeOperation = "destination-out";
    fillBeyond(painter);
  });
}
