import fc from "fast-check";
import { expect, test } from "vitest";
import { clip, covers, type World } from "../life/geometry";
import { SMALLEST_VIEW } from "../protocol/messages";
import { blend, cellAt, framing, limit, nearest, toWorld, visibleArea, zoomed } from "./camera";
import { viewFor } from "./coverage";

const CANVAS = { width: 800, height: 600 };
const TORUS: World = { topology: "torus", width: 4096, height: 4096 };
const position = fc.double({ min: -5000, max: 5000, noNaN: true });
const zoom = fc.double({ min: 1, max: 64, noNaN: true });
const cameras = fc.record({ x: position, y: position, zoom });

test("the point under the pointer stays there all through a zoom", () => {
  const pixels = fc.record({ x: fc.nat(800), y: fc.nat(600) });
  const property = fc.property(cameras, pixels, zoom, fc.nat(10), (camera, pixel, next, tenths) => {
    const during = blend(camera, zoomed(camera, CANVAS, pixel, next), tenths / 10);
    expect(toWorld(during, CANVAS, pixel).x).toBeCloseTo(toWorld(camera, CANVAS, pixel).x);
    expect(toWorld(during, CANVAS, pixel).y).toBeCloseTo(toWorld(camera, CANVAS, pixel).y);
  });
  fc.assert(property, { seed: 1 });
});

test("a framed area fills the screen, negative cells included", () => {
  const area = { x: -40, y: -30, width: 80, height: 60 };
  expect(visibleArea(framing(area, CANVAS), CANVAS)).toEqual(area);
  expect(cellAt(framing(area, CANVAS), CANVAS, { x: 399, y: 300 })).toEqual({ x: -1, y: 0 });
});

test("a torus pans without end, by the short way, and a walled board stays in sight", () => {
  const far = { x: 9000, y: -50, zoom: 8 };
  expect(limit(far, TORUS, CANVAS)).toEqual(far);
  expect(nearest({ x: 10, y: 10, zoom: 8 }, far, TORUS)).toEqual({ x: 8202, y: 10, zoom: 8 });
  expect(limit(far, { ...TORUS, topology: "walled" }, CANVAS)).toEqual({ x: 4096, y: 0, zoom: 8 });
});

test.each(["torus", "walled", "plane"] as const)(
  "the view of a %s covers the screen wherever the camera goes",
  (topology) => {
    const world = { ...TORUS, topology };
    const property = fc.property(fc.array(cameras), (path) => {
      let view = SMALLEST_VIEW;
      for (const camera of path) {
        const visible = visibleArea(limit(camera, world, CANVAS), CANVAS);
        view = viewFor(world, visible, view);
        expect(covers(world, view, clip(world, visible))).toBe(true);
        expect(view.width * view.height).toBeLessThanOrEqual(2 * (visible.width + 112) * (visible.height + 112));
      }
    });
    fc.assert(property, { seed: 1 });
  },
);

test("a small pan keeps the view, and a far zoom gives it up", () => {
  const visible = { x: 100, y: 100, width: 100, height: 75 };
  const view = viewFor(TORUS, visible, SMALLEST_VIEW);
  expect(viewFor(TORUS, { ...visible, x: 110 }, view)).toBe(view);
  expect(viewFor(TORUS, { x: 0, y: 0, width: 4000, height: 3000 }, view)).toBe(SMALLEST_VIEW);
});
