import fc from "fast-check";
import { expect, test } from "vitest";
import { flipped, orient, sketch, turned, UPRIGHT } from "./pattern";
import { toRle } from "./rle";

const HOOK = sketch("O. O. OO");

test("a turn is clockwise, after the mirror", () => {
  expect(toRle(orient(HOOK, { flip: false, turns: 1 }), "")).toBe(toRle(sketch("OOO O.."), ""));
  expect(toRle(orient(HOOK, { flip: true, turns: 1 }), "")).toBe(toRle(sketch("O.. OOO"), ""));
});

test("turning and flipping act on what the player sees, in any order", () => {
  const property = fc.property(fc.array(fc.constantFrom(turned, flipped)), (moves) => {
    const seen = moves.reduce((pattern, move) => orient(pattern, move(UPRIGHT)), HOOK);
    expect(
      orient(
        HOOK,
        moves.reduce((orientation, move) => move(orientation), UPRIGHT),
      ),
    ).toEqual(seen);
  });
  fc.assert(property, { seed: 1 });
});

test("RLE joins runs and blank rows", () => {
  expect(toRle(sketch(".OO . . O..O"), "B3/S23")).toBe("x = 4, y = 4, rule = B3/S23\nb2o3$o2bo!\n");
});

test("RLE lines hold at most 70 characters", () => {
  const lines = toRle(sketch("OO.".repeat(100)), "B3/S23").split("\n");
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(70);
  expect(lines.slice(1).join("")).toBe(`${"2ob".repeat(99)}2o!`);
});
