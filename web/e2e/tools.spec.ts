import { expect } from "@playwright/test";
import { eventually, SMALL, SMALL_ROOM, test } from "./support/fixtures";

test("paused, a press toggles and a drag paints; running, they make a private draft", async ({ server, ada }) => {
  const room = await server.createRoom({ ...SMALL_ROOM, rate: 0.2, rule: "B/S012345678" });
  const board = () => eventually(() => server.cells(room.id, SMALL));
  await ada.join(room);
  await ada.board.drag([2, 2], [5, 2]);
  await ada.board.press(3, 2);
  await board().toEqual(["2,2,1", "4,2,1", "5,2,1"]);
  await ada.press("Erase");
  await ada.board.drag([4, 2], [9, 2]);
  await board().toEqual(["2,2,1"]);
  await ada.press("Undo");
  await board().toEqual(["2,2,1", "4,2,1", "5,2,1"]);
  await ada.press("Redo");
  await board().toEqual(["2,2,1"]);

  await ada.press("Run");
  await expect(ada.button("Pause")).toBeVisible();
  await expect(ada.button("Undo")).toBeEnabled();
  await ada.press("Draw");
  await ada.board.drag([8, 8], [9, 8]);
  await ada.board.press(12, 8);
  await expect(ada.button(/^Place 3 cells/)).toBeVisible();
  await ada.press("Undo");
  await board().toEqual(["2,2,1"]);
  await ada.press(/^Place 2 cells/);
  await board().toEqual(["2,2,1", "8,8,1", "9,8,1"]);
});

test("a stamp shows its ghost and forecast, and is placed as turned and flipped", async ({ server, ada }) => {
  const room = await server.createRoom(SMALL_ROOM);
  const [downRight, downLeft] = [
    { x: 16, y: 11, width: 3, height: 3 },
    { x: 3, y: 11, width: 3, height: 3 },
  ];
  await ada.join(room);
  await ada.press(/^Glider, /);
  await ada.board.aim(10, 5);
  await eventually(() => ada.board.overlaid(downRight)).toBeGreaterThan(0);
  expect(await ada.board.overlaid(downLeft)).toBe(0);
  await ada.press("Flip");
  await ada.board.aim(11, 5);
  await eventually(() => ada.board.overlaid(downLeft)).toBeGreaterThan(0);
  expect(await server.cells(room.id, SMALL)).toEqual([]);

  await ada.press("Turn");
  await ada.place(10, 5);
  await eventually(() => ada.board.cells(SMALL)).toEqual(["9,4,1", "10,4,1", "9,5,1", "11,5,1", "9,6,1"]);
  await ada.audit();
});

test("a selection is moved, copied, cut, pasted and scattered", async ({ server, ada }) => {
  const room = await server.createRoom(SMALL_ROOM);
  const board = () => eventually(() => ada.board.cells(SMALL));
  await ada.join(room);
  await ada.board.drag([3, 3], [4, 3]);
  await board().toHaveLength(2);
  await ada.press("Select");
  await ada.board.drag([2, 2], [6, 6]);
  await ada.board.drag([4, 4], [12, 5]);
  await board().toEqual(["11,4,1", "12,4,1"]);
  await ada.press("Copy");
  await ada.sees("Copied 2 cells as RLE.");
  expect(await ada.clipboard()).toBe("x = 2, y = 1, rule = B3/S23\n2o!\n");
  await ada.press("Cut");
  await board().toEqual([]);

  await ada.press("Scatter in the selection");
  await expect(ada.button("Undo the scatter")).toBeVisible();
  // A phone has room for the button alone.
  if (!ada.touch) await ada.sees("You scattered cells.");
  expect(await server.cells(room.id, { x: 10, y: 3, width: 5, height: 5 })).toEqual(await server.cells(room.id, SMALL));
  await ada.press("Undo the scatter");
  await board().toEqual([]);

  await (ada.touch ? ada.press("Paste") : ada.keys("ControlOrMeta+v"));
  await ada.sees("Copied cells");
  await ada.place(5, 12);
  await board().toEqual(["4,12,1", "5,12,1"]);
});

test("the inspector explains a cell's fate", async ({ server, ada }) => {
  await ada.join(await server.createRoom(SMALL_ROOM));
  await ada.board.drag([9, 12], [11, 12]);
  await ada.press("Inspect");
  const inspector = ada.page.getByRole("region", { name: "Inspector" });
  await ada.board.aim(10, 13);
  await expect(inspector).toContainText(
    /3 neighbours.*Is born next generation.*exactly 3 live neighbours.*It will be blue/,
  );
  await ada.board.aim(9, 12);
  await expect(inspector).toContainText(/1 neighbour.*Dies next generation.*Too lonely/);
});

test("the theme and glyphs are chosen and remembered", async ({ server, ada }) => {
  const neutralCells = "#C Petri colours: p to w are players 1 to 8, and x is neutral\nx = 5, y = 1\n5x!";
  await ada.join(await server.createRoom({ ...SMALL_ROOM, rle: neutralCells }));
  await ada.board.press(3, 3);
  await eventually(() => ada.board.cells(SMALL)).toContain("3,3,1");
  const theme = ada.touch ? "light" : "dark";
  await ada.press("Menu");
  await ada.page.getByLabel("Theme").selectOption(theme);
  await ada.page.getByLabel("Glyphs").check();
  await ada.audit();
  await ada.page.reload();
  await expect(ada.page.locator("html")).toHaveAttribute("data-theme", theme);
  // Neutral cells have no glyph, and the blue one now has a hole in its middle.
  await eventually(async () => (await ada.board.cells(SMALL)).map((cell) => cell.at(-1)).join("")).toBe("99999");
});
