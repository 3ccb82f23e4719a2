import { type Area, type Cell, clip, contains, DEAD, grow, modulo, type World } from "./geometry";
import { allows, birthColour, type Rule } from "./rule";

/** A dense piece of a world. It is dead outside, except along an axis where it spans a whole torus. */
export interface Field extends Area {
  readonly world: World;
  readonly cells: Uint8Array;
}

/** The area that a field needs for what happens within `margin` cells of `bounds`. */
export function surroundings(world: World, bounds: Area, margin: number): Area {
  return clip(world, grow(bounds, margin));
}

/** A copy of the field with those cells alive. Cells outside it are left out. */
export function withCells(field: Field, cells: readonly Cell[], colour: number): Field {
  const { world } = field;
  const wraps = world.topology === "torus";
  const result = field.cells.slice();
  for (const [x, y, own = colour] of cells) {
    const column = wraps ? modulo(x - field.x, world.width) : x - field.x;
    const row = wraps ? modulo(y - field.y, world.height) : y - field.y;
    if (contains(field, field.x + column, field.y + row)) result[row * field.width + column] = own;
  }
  return { ...field, cells: result };
}

/** The field with a ring around it that holds what its edge cells see. */
function padded({ world, width, height, cells }: Field): Uint8Array {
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

export function step(field: Field, rule: Rule): Field {
  const { width, height } = field;
  const stride = width + 2;
  const source = padded(field);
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
  return { ...field, cells: next };
}
