import { wholeBoard } from "../life/geometry";
import type { Lens } from "./lens";

const DASH_PIXELS = 6;

/** Fills the screen outside a walled board, or outside the one copy of a torus that lies around the camera. */
function fillBeyond(lens: Lens): void {
  const { context } = lens;
  const { world, camera, palette } = lens.scene;
  const { width, height } = context.canvas;
  const corner = world.topology === "torus" && { x: camera.x - world.width / 2, y: camera.y - world.height / 2 };
  const [x, y, across, down] = lens.box({ ...wholeBoard(world), ...corner });
  context.fillStyle = palette.beyond;
  if (y > 0) context.fillRect(0, 0, width, y);
  if (y + down < height) context.fillRect(0, y + down, width, height - y - down);
  if (x > 0) context.fillRect(0, y, x, down);
  if (x + across < width) context.fillRect(x + across, y, width - x - across, down);
}

function paintSeams(lens: Lens, thickness: number): void {
  const { context } = lens;
  const { width, height } = context.canvas;
  const dash = DASH_PIXELS * thickness;
  lens.each(wholeBoard(lens.scene.world), (left, top, across, down) => {
    for (let x = Math.max(left, 0); x < Math.min(left + across, width); x += 2 * dash)
      context.fillRect(x, top, dash, thickness);
    for (let y = Math.max(top, 0); y < Math.min(top + down, height); y += 2 * dash)
      context.fillRect(left, y, thickness, dash);
  });
}

/** Shows where the board ends: a wall, a torus's seam with its repeats dimmed, or a plane's axes. */
export function paintEdges(lens: Lens): void {
  const { context } = lens;
  const { world, palette, density } = lens.scene;
  const hairline = Math.max(1, Math.round(density));
  context.fillStyle = palette.ink;
  if (world.topology === "plane") {
    lens.faded(0.12, () => {
      context.fillRect(lens.x(0), 0, hairline, context.canvas.height);
      context.fillRect(0, lens.y(0), context.canvas.width, hairline);
    });
  } else if (world.topology === "walled") {
    fillBeyond(lens);
    lens.outline(wholeBoard(world), palette.ink, { alpha: 0.5, weight: 2 });
  } else {
    lens.faded(0.72, () => fillBeyond(lens));
    lens.faded(0.35, () => paintSeams(lens, hairline));
  }
}

/** Dims what a transparent layer has drawn on the repeats of a torus. */
export function fadeRepeats(lens: Lens): void {
  if (lens.scene.world.topology !== "torus") return;
  lens.faded(0.6, () => {
    lens.context.globalCompositeOperation = "destination-out";
    fillBeyond(lens);
  });
}
