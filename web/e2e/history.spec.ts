import { expect } from "@playwright/test";
import { eventually, GLIDER_RLE, SMALL, SMALL_ROOM, test } from "./support/fixtures";

test("the past is stepped through, scrubbed, linked, replayed, restored and forked", async ({ server, ada }) => {
  const room = await server.createRoom({ ...SMALL_ROOM, rle: GLIDER_RLE, rate: 30 });
  const generation = ada.page.getByTestId("generation");
  const shown = () => eventually(() => ada.board.cells(SMALL));
  await ada.join(room);
  const boards = [await server.cells(room.id, SMALL)];
  for (let step = 1; step <= 3; step++) {
    await ada.press("Step");
    await expect(generation).toHaveText(String(step));
    boards.push(await server.cells(room.id, SMALL));
  }
  await ada.press("Step back");
  await shown().toEqual(boards[2]);
  await ada.page.getByRole("slider", { name: "Timeline" }).fill("1");
  await shown().toEqual(boards[1]);
  await expect(ada.page.getByRole("img", { name: /^Population/ }).locator("canvas")).toBeVisible();
  await ada.audit();
  await ada.press("Copy link");
  await ada.sees("Copied a link");
  const link = await ada.clipboard();
  expect(await server.room(room.id)).toMatchObject({ generation: 3 });

  await ada.press("Replay");
  await expect(ada.button("Run")).toBeVisible();
  await shown().toEqual(boards[3]);

  await ada.page.goto(link);
  await shown().toEqual(boards[1]);
  await ada.press("Restore");
  await eventually(() => server.cells(room.id, SMALL)).toEqual(boards[1]);
  await expect(generation).toHaveText("3");

  await ada.page.getByRole("slider", { name: "Timeline" }).fill("2");
  await shown().toEqual(boards[2]);
  await ada.press("Fork");
  await expect(ada.page.locator("h1")).toHaveText("Fork of Sandbox");
  await shown().toEqual(boards[2]);
});

test("the room goes on while a player is in the past @desktop", async ({ server, ada }) => {
  const room = await server.createRoom({ ...SMALL_ROOM, rle: GLIDER_RLE, rate: 60 });
  const first = await server.cells(room.id, SMALL);
  await ada.join(room);
  await ada.press("Run");
  await ada.page.getByRole("slider", { name: "Timeline" }).fill("0");
  await eventually(() => ada.board.cells(SMALL)).toEqual(first);
  const { generation } = await server.room(room.id);
  await eventually(async () => (await server.room(room.id)).generation).toBeGreaterThan(generation + 5);
  await expect(ada.page.getByTestId("generation")).toHaveText("0");
  await ada.press("Live");
  await eventually(async () =>
    Number((await ada.page.getByTestId("generation").innerText()).replace(",", "")),
  ).toBeGreaterThan(generation);
});
