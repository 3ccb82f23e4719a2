import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { PHONE } from "../support/devices";
import { eventually, test } from "../support/fixtures";
import type { Visitor } from "../support/visitor";

const LAPTOP = {
  viewport: { width: 1280, height: 760 },
  deviceScaleFactor: 1.5,
  reducedMotion: "no-preference",
} as const;

function save({ page }: Visitor, name: string): Promise<Buffer> {
  return page.screenshot({ path: fileURLToPath(new URL(`../../../docs/images/${name}.png`, import.meta.url)) });
}

test("three players' colours collide", async ({ server, arrive }) => {
  const room = await server.createRoom({ name: "Friday colonies", width: 112, height: 76, rate: 30 });
  const blue = await (await arrive({ ...LAPTOP, colorScheme: "dark" })).host(room);
  const orange = await (await arrive({ viewport: LAPTOP.viewport })).join(room);
  const green = await (await arrive({ viewport: LAPTOP.viewport })).join(room);
  const colonies = [
    {
      player: blue,
      seeds: [
        [22, 40],
        [44, 34],
        [30, 58],
        [12, 26],
        [46, 20],
      ],
    },
    {
      player: orange,
      seeds: [
        [78, 22],
        [94, 36],
        [66, 12],
        [96, 14],
        [68, 34],
      ],
    },
    {
      player: green,
      seeds: [
        [58, 54],
        [76, 62],
        [92, 58],
        [46, 66],
        [80, 46],
      ],
    },
  ];
  await blue.stamp("Gosper glider gun", 22, 7);
  for (const { player, seeds } of colonies) {
    for (const [i, [x = 0, y = 0]] of seeds.entries()) await player.stamp(i % 2 ? "R-pentomino" : "Acorn", x, y);
    await player.press("Draw");
  }
  await eventually(() => server.room(room.id)).toMatchObject({ edit: room.edit + 16 });

  for (let generation = 1; generation <= 110; generation++) await blue.keys("s");
  await expect(blue.page.getByTestId("generation")).toHaveText("110");
  await orange.board.aim(84, 29);
  await green.board.aim(60, 66);
  await eventually(() => blue.board.overlaid({ x: 60, y: 66, width: 4, height: 4 })).toBeGreaterThan(0);
  await blue.board.element.blur();
  await blue.page.mouse.move(600, 20);
  await save(blue, "room");
});

test("a phone plans a round", async ({ server, arrive }) => {
  const room = await server.createRoom({ mode: "match", name: "Bot match" });
  const player = await (await arrive({ ...PHONE, colorScheme: "light" })).join(room, {
    hostToken: room.hostToken,
    bot: "medium",
  });
  await player.stamp("Lightweight spaceship", 28, 24);
  await player.stamp("Lightweight spaceship", 24, 46);
  await player.press(/^Glider, /);
  await player.board.aim(20, 28);
  await eventually(() => player.board.overlaid({ x: 26, y: 34, width: 4, height: 4 })).toBeGreaterThan(0);
  await save(player, "match");
});
