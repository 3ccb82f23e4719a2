import { expect } from "@playwright/test";
import { eventually, GLIDER_RLE, SMALL, SMALL_ROOM, test } from "./support/fixtures";

test("the whole game is played from the keyboard @desktop", async ({ server, ada }) => {
  const room = await server.createRoom(SMALL_ROOM);
  const state = () => eventually(() => server.room(room.id));
  await ada.join(room);
  await ada.keys("ArrowRight", "Space", "ArrowRight", "Space", "ArrowRight", "Space", "ArrowDown");
  await expect(ada.page.getByTestId("announcement")).toHaveText("13, 12: Empty");
  await ada.keys("s");
  await eventually(() => ada.board.cells(SMALL)).toEqual(["12,10,1", "12,11,1", "12,12,1"]);

  await ada.keys("Enter");
  await expect(ada.button("Pause")).toBeVisible();
  await ada.keys("1");
  await state().toMatchObject({ running: true, rate: 0.5 });
  await ada.keys("9");
  await state().toMatchObject({ rate: 10 });

  // Escape closes the dialog, then drops the draft, and only then clears. Held, it stops at the draft.
  await ada.keys("Space", "?");
  await expect(ada.dialog).toContainText("Step one generation");
  await ada.audit();
  await ada.keys("Escape");
  await expect(ada.button("Place 1 cell (Enter)")).toBeVisible();
  for (let repeat = 0; repeat < 3; repeat++) await ada.page.keyboard.down("Escape");
  await ada.page.keyboard.up("Escape");
  await expect(ada.button(/^Place/)).toBeHidden();
  await ada.keys("r");
  await expect(ada.button("Run")).toBeVisible();
  await state().toMatchObject({ running: false, population: 3 });
  await ada.keys("r");
  await expect(ada.button("Pause")).toBeVisible();
  await ada.keys("Escape");
  await state().toMatchObject({ running: false, population: 0 });
  await ada.sees("You cleared the board.");
  await ada.keys("u");
  await state().toMatchObject({ population: 3 });

  await ada.keys("9");
  await eventually(async () => (await server.room(room.id)).population).toBeGreaterThan(0.8 * 22 * 22);
});

test("clearing a shared board asks first, others can undo it, and typing is no shortcut", async ({
  server,
  ada,
  bob,
}) => {
  const room = await server.createRoom({ ...SMALL_ROOM, rle: GLIDER_RLE });
  await bob.join(room);
  await ada.join(room);
  await ada.showPlayers();
  await ada.page.getByLabel("Your name", { exact: true }).fill("");
  await ada.page.keyboard.type("r5s\n");
  await ada.press("Close");
  await ada.keys("5");
  await expect(ada.dialog).toContainText("Scatter the board?");
  await ada.press("Cancel");
  expect(await server.room(room.id)).toMatchObject({ running: false, generation: 0, edit: room.edit });

  await ada.keys("Escape");
  await expect(ada.dialog).toContainText("Clear the board?");
  await ada.press("Clear");
  await eventually(() => ada.board.cells(SMALL)).toEqual([]);
  await bob.press("Take back r5s’s clear");
  await eventually(() => ada.board.cells(SMALL)).toHaveLength(5);
});

test("keys that close, pick and place do nothing else @desktop", async ({ server, ada }) => {
  const room = await server.createRoom({ topology: "plane", rle: GLIDER_RLE });
  const population = () => eventually(async () => (await server.room(room.id)).population);
  const now = Date.now();
  await ada.page.clock.setFixedTime(now);
  await ada.join(room);
  await ada.keys("?");
  await expect(ada.dialog).toBeVisible();
  await ada.keys("Escape", "Escape", "Escape");
  await ada.sees("Nothing more to close.");
  await ada.page.getByLabel("Speed").focus();
  await ada.keys("5");
  await eventually(() => server.room(room.id)).toMatchObject({ rate: 5, edit: room.edit });

  // The dialog gives the focus back to its button, which must not take the Space.
  await ada.button("Catalogue").focus();
  await ada.keys("Enter");
  await expect(ada.page.getByLabel("Search patterns")).toBeFocused();
  await ada.page.keyboard.type("block\n");
  await expect(ada.page.getByRole("toolbar", { name: "Stamp in hand" })).toContainText(/^Block4 cells/);
  await ada.keys(...Array(8).fill("ArrowUp"), "Enter");
  await population().toBe(9);
  await ada.keys("p", ...Array(12).fill("Shift+ArrowRight"), "Space");
  await population().toBe(13);
  const { x } = await ada.board.camera();
  expect(await server.cells(room.id, { x: Math.floor(x) - 40, y: -40, width: 80, height: 80 })).toHaveLength(4);
  expect(await server.room(room.id)).toMatchObject({ running: false });

  await ada.keys("Escape");
  await ada.page.clock.setFixedTime(now + 3000);
  await ada.keys("Escape");
  await population().toBe(0);
});
