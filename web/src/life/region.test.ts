import { expect, test } from "vitest";
import { golden } from "../testing/golden";
import { boundsOf, type Cell, locate, type World } from "./geometry";
import { type Region, step, surroundings, withCells } from "./region";
import { parseRule } from "./rule";

interface Case extends World {
  name: string;
  rule: string;
  generations: number;
  before: Cell[];
  after: Cell[];
}

test.each(golden<{ cases: Case[] }>("steps.json").cases)("steps as the server does: $name", (given) => {
  const area = surroundings(given, boundsOf(given.before), given.generations);
  let region: Region = withCells(
    { ...area, world: given, cells: new Uint8Array(area.width * area.height) },
    given.before,
    1,
  );
  for (let generation = 0; generation < given.generations; generation++) region = step(region, parseRule(given.rule));

  const alive = [...region.cells].flatMap((colour, i) => {
    const at = locate(given, area.x + (i % area.width), area.y + Math.floor(i / area.width));
    return colour ? [`${at?.x},${at?.y},${colour}`] : [];
  });
  expect(alive.sort()).toEqual(given.after.map(String).sort());
});
