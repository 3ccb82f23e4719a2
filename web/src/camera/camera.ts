import { type Area, centreOf, clamp, PLANE_REACH, type Point, type Size, type World } from "../life/geometry";

/** Looks at the point (`x`, `y`), in cells, with `zoom` CSS pixels to a cell. On a torus the point does not wrap. */
export interface Camera extends Point {
  readonly zoom: number;
}

const CLOSEST_ZOOM = 64;
/** Keeps the edges of any screen within the 32 bits of a coordinate. */
const FARTHEST_PLANE_ZOOM = 2 ** -18;
/** How much smaller than the screen a bounded board may get. */
const SMALLEST_BOARD = 0.6;

export function toWorld(camera: Camera, canvasSize: Size, pixel: Point): Point {
  return {
    x: camera.x + (pixel.x - canvasSize.width / 2) / camera.zoom,
    y: camera.y + (pixel.y - canvasSize.height / 2) / camera.zoom,
  };
}

export function cellAt(camera: Camera, canvasSize: Size, pixel: Point): Point {
  const { x, y } = toWorld(camera, canvasSize, pixel);
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** Every cell of which the screen shows a part. */
export function visibleArea(camera: Camera, canvasSize: Size): Area {
  const { x, y } = cellAt(camera, canvasSize, { x: 0, y: 0 });
  const end = toWorld(camera, canvasSize, { x: canvasSize.width, y: canvasSize.height });
  return { x, y, width: Math.max(1, Math.ceil(end.x) - x), height: Math.max(1, Math.ceil(end.y) - y) };
}

/** What is on screen, to the fraction of a cell, so that `framing` it gives the same camera again. */
export function framedArea(camera: Camera, canvasSize: Size): Area {
  const corner = toWorld(camera, canvasSize, { x: 0, y: 0 });
  return { ...corner, width: canvasSize.width / camera.zoom, height: canvasSize.height / camera.zoom };
}

export function framing(area: Area, canvasSize: Size): Camera {
  return { ...centreOf(area), zoom: Math.min(canvasSize.width / area.width, canvasSize.height / area.height) };
}

export function panned(camera: Camera, dxPixels: number, dyPixels: number): Camera {
  return { x: camera.x + dxPixels / camera.zoom, y: camera.y + dyPixels / camera.zoom, zoom: camera.zoom };
}

/** Changes the zoom while the point under `pixel` stays there. */
export function zoomed(camera: Camera, canvasSize: Size, pixel: Point, zoom: number): Camera {
  const anchor = toWorld(camera, canvasSize, pixel);
  return panned({ ...anchor, zoom }, canvasSize.width / 2 - pixel.x, canvasSize.height / 2 - pixel.y);
}

export function limitZoom(zoom: number, world: World, canvasSize: Size): number {
  if (world.topology === "plane") return clamp(zoom, FARTHEST_PLANE_ZOOM, CLOSEST_ZOOM);
  const whole = Math.min(canvasSize.width / world.width, canvasSize.height / world.height);
  return clamp(zoom, whole * SMALLEST_BOARD, Math.max(whole, CLOSEST_ZOOM));
}

/** Keeps the board in sight and the cells a sensible size. */
export function limit(camera: Camera, world: World, canvasSize: Size): Camera {
  const along = (position: number, side: number) => {
    if (world.topology === "torus") return position;
    return world.topology === "walled" ? clamp(position, 0, side) : clamp(position, -PLANE_REACH, PLANE_REACH);
  };
  return {
    x: along(camera.x, world.width),
    y: along(camera.y, world.height),
    zoom: limitZoom(camera.zoom, world, canvasSize),
  };
}

/** The same picture from the copy of a torus that is nearest to `near`. */
export function nearest(camera: Camera, near: Point, world: World): Camera {
  if (world.topology !== "torus") return camera;
  const along = (position: number, from: number, side: number) =>
    position + Math.round((from - position) / side) * side;
  return { x: along(camera.x, near.x, world.width), y: along(camera.y, near.y, world.height), zoom: camera.zoom };
}

/** Part of the way between two cameras. Blending the span on screen keeps the anchor of a zoom still. */
export function blend(from: Camera, to: Camera, share: number): Camera {
  const mix = (a: number, b: number) => a + (b - a) * share;
  return { x: mix(from.x, to.x), y: mix(from.y, to.y), zoom: 1 / mix(1 / from.zoom, 1 / to.zoom) };
}
