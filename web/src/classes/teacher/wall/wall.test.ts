import fc from "fast-check";
import { expect, test } from "vitest";
import type { WallMessage, WallPupil } from "../../../protocol/generated";
import { patternOfPicture } from "./picture";
import { layOutTiles, TILE } from "./tile-layout";
import { statusOf, Wall } from "./wall";

const NOTHING: WallMessage = { type: "wall", pupils: [], boards: [], pictures: [], gonePupils: [], goneBoards: [] };

function pupil(number: number, name: string, rest: Partial<WallPupil> = {}): WallPupil {
  return {
    number,
    name,
    namesake: null,
    connected: true,
    removed: false,
    step: 0,
    mark: "working",
    askedAt: null,
    ...rest,
  };
}

test("pupils are listed by name, and those who ask by how long they have waited", () => {
  const wall = new Wall();
  const pupils = [
    pupil(1, "Zoë", { mark: "asking", askedAt: 10 }),
    pupil(2, "ada", { mark: "asking", askedAt: 20 }),
    pupil(3, "Bo", { mark: "asking", askedAt: 5, removed: true }),
    pupil(4, "Émile"),
  ];

  wall.apply({ ...NOTHING, pupils }, true);

  expect(wall.pupils.value.map(({ name }) => name)).toEqual(["ada", "Émile", "Zoë"]);
  expect(wall.asking.value.map(({ name }) => name)).toEqual(["Zoë", "ada"]);
});

test("a new socket's first message drops whoever was erased while the page was offline", () => {
  const wall = new Wall();
  const board = { room: "a", pupil: 1, step: 0, solved: true, cells: 3, attempts: 1 };
  wall.apply({ ...NOTHING, pupils: [pupil(1, "Ada")], boards: [board] }, true);
  wall.apply({ ...NOTHING, pupils: [pupil(2, "Bo")] }, false);
  expect([wall.pupils.value.length, wall.solvedBy(0)]).toEqual([2, 1]);

  wall.apply({ ...NOTHING, pupils: [pupil(2, "Bo")] }, true);

  expect([wall.pupils.value.length, wall.board({ step: 0, pupil: 1 })]).toEqual([1, undefined]);
});

test("a closed page hides neither a solution nor a raised hand", () => {
  const marks = ["working", "solved", "asking"] as const;
  expect(marks.map((mark) => statusOf(pupil(1, "Ada", { mark, connected: false })))).toEqual([
    "away",
    "solved",
    "asking",
  ]);
});

test.each([
  [null, [9, 9, 9]],
  ["2", [2, 2, 2]],
  ["139", [1, 3, 9]],
])("a thumbnail with the colours %s is read row by row, the lowest bit first", (colours, [a, b, c]) => {
  const bits = btoa(String.fromCharCode(0b0001_0001, 0b1));
  const { cells } = patternOfPicture({ room: "a", scale: 1, columns: 3, rows: 3, bits, colours });
  expect(cells).toEqual([
    [0, 0, a],
    [1, 1, b],
    [2, 2, c],
  ]);
});

test("40 tiles or fewer fit the wall of any laptop", () => {
  const laptop = fc.record({ width: fc.integer({ min: 900, max: 2400 }), height: fc.integer({ min: 440, max: 1300 }) });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 40 }), laptop, (tiles, size) => {
      const { columns, height } = layOutTiles(tiles, size);
      expect(Math.ceil(tiles / columns) * (height + TILE.gap) - TILE.gap).toBeLessThanOrEqual(size.height);
      expect((size.width + TILE.gap) / columns - TILE.gap).toBeGreaterThanOrEqual(TILE.narrowest);
    }),
    { seed: 1 },
  );
});
