import { expect, test } from "vitest";
import { forecast } from "./forecast";
import { shift, sketch } from "./pattern";
import { withCells } from "./region";
import { parseRule } from "./rule";

test("a forecast follows the aimed glider and leaves out what is there anyway", () => {
  const world = { topology: "torus", width: 20, height: 20 } as const;
  const empty = { x: 0, y: 0, ...world, world, cells: new Uint8Array(400) };
  const region = withCells(empty, shift(sketch("OO OO").cells, { x: 15, y: 2 }), 2);
  const { cells } = sketch(".O. ..O OOO");

  const { path, end } = forecast({ region, rule: parseRule("B3/S23"), cells, colour: 1, generations: 16 });

  expect(end).toEqual(withCells(empty, shift(cells, { x: 4, y: 4 }), 1).cells);
  expect(path[3 * 20 + 3]).toBe(1);
  expect(path).not.toContain(2);
});
