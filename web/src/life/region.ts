import { type Area, type Cell, clip, contains, DEAD, grow, modulo, type World } from "./geometry";
import { allows, birthColour, type Rule } from "./rule";

/** A dense piece of a world. It is dead outside, except along an axis where it spans a whole torus. */
export interface Region extends Area {
  readonly world: World;
  readonly cells: Uint8Array;
}

/** The area that a region needs for what happens within `margin` cells of `bounds`. */
export function surroundings(world: World, bounds: Area, margin: number): Area {
  return clip(world, grow(bounds, margin));
}

/** A copy of the region with those cells alive. Cells outside it are left out. */
export function withCells(region: Region, cells: readonly Cell[], colour: number): Region {
  const { world } = region;
  const wraps = world.topology === "torus";
  const result = region.cells.slice();
  for (const [x, y, own = colour] of cells) {
    const column = wraps ? modulo(x - region.x, world.width) : x - region.x;
    const row = wraps ? modulo(y - region.y, world.height) : y - region.y;
    if (contains(region, region.x + column, region.y + row)) result[row * region.width + column] = own;
  }
  return { ...region, cells: result };
}

/** The region with a ring around it that holds what its edge cells see. */
function padded({ world, width, height, cells }: Region): Uint8Array {
  const stride = width + 2;
  const out = new Uint8Array(stride * (height + 2));
  const wraps = world.topology === "torus";
  for (let y = 0; y < height; y++) {
    const row = (y + 1) * stride;
    out.set(cells.subarray(y * width, (y + 1) * width), row + 1);
    if (wraps && width === world.width) {
      out[row] = out[row + width] ?? DEAD;
      out[row + width + 1] = out[row + 1] ?? DEAD;
    }
  }
  if (wraps && height === world.height) {
    out.copyWithin(0, height * stride, (height + 1) * stride);
    out.copyWithin((height + 1) * stride, stride, 2 * stride);
  }
  return out;
}

export function step(region: Region, rule: Rule): Region {
  const { width, height } = region;
  const stride = width + 2;
  const source = padded(region);
  const next = new Uint8Array(width * height);
  const block = new Uint8Array(9);
  const column = (at: number) => (source[at - stride] ? 1 : 0) + (source[at] ? 1 : 0) + (source[at + stride] ? 1 : 0);

  for (let y = 0; y < height; y++) {
    let at = (y + 1) * stride + 1;
    let left = column(at - 1);
    let middle = column(at);
    for (let x = 0; x < width; x++, at++) {
      const right = column(at + 1);
      const alive = left + middle + right;
      left = middle;
      middle = right;
      if (alive === 0) continue;
      const colour = source[at] ?? DEAD;
      if (colour) {
        if (allows(rule.survival, alive - 1)) next[y * width + x] = colour;
      } else if (allows(rule.birth, alive)) {
        for (let i = 0; i < 9; i++) block[i] = source[at + (Math.floor(i / 3) - 1) * stride + (i % 3) - 1] ?? DEAD;
        next[y * width + x] = birthColour(block);
      }
    }
  }
  return { ...region, cells: next };
}
