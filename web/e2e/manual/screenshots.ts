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
  const orange = await (await arrive(LAPTOP)).join(room);
  const green = await (await arrive(LAPTOP)).join(room);
  await blue.stamp("Gosper glider gun", 24, 8);
  await blue.stamp("Acorn", 30, 46);
  await blue.stamp("R-pentomino", 44, 36);
  await orange.stamp("Acorn", 80, 24);
  await orange.stamp("R-pentomino", 92, 42);
  await orange.stamp("R-pentomino", 70, 12);
  await green.stamp("Acorn", 66, 58);
  await green.stamp("R-pentomino", 84, 64);
  await eventually(() => server.room(room.id)).toMatchObject({ edit: room.edit + 8 });

  for (let generation = 1; generation <= 190; generation++) await blue.keys("s");
  await expect(blue.page.getByTestId("generation")).toHaveText("190");
  await orange.board.aim(96, 14);
  await green.board.aim(50, 66);
  await blue.press(/^Glider, /);
  await blue.board.aim(8, 22);
  await eventually(() => blue.board.overlaid({ x: 12, y: 26, width: 4, height: 4 })).toBeGreaterThan(0);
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
