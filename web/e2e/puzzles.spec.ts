import { expect } from "@playwright/test";
import { eventually, test } from "./support/fixtures";

const BOARD = { x: 0, y: 0, width: 10, height: 10 };
const BLINK = {
  title: "Blink <b>",
  board: { topology: "walled", width: 10, height: 10 },
  start: [[4, 4]],
  zones: [{ x: 2, y: 2, width: 5, height: 5 }],
  budget: 3,
  par: 2,
  hints: ["Make a line.", "Put one on each side."],
  goal: { kind: "period", period: 2 },
};

test("a newcomer fails and then solves the first puzzle, and Learn and the course know it @phone", async ({ ada }) => {
  await ada.page.goto("/");
  await ada.press(/^Learn/);
  await ada.sees("Which cells live?");
  // Each of these would show the answer.
  await expect(ada.button(/^(Run|Step|More tools)$/)).toHaveCount(0);
  await ada.keys("s", "i");
  for (const at of [1, 2, 3]) await ada.board.press(at, at);
  const boardBox = () => ada.page.locator(".board-area").boundingBox();
  const before = await boardBox();
  await ada.press("Check");
  await ada.sees("has 1 live neighbour, so it dies");
  await ada.press("Hint");
  await ada.sees("Take the live cells one at a time");
  expect(await boardBox()).toEqual(before);
  await ada.audit();
  // The marks hide none of the given cells, which have not moved on.
  expect(await ada.board.cells({ x: 0, y: 0, width: 8, height: 7 })).toEqual([
    "1,1,9",
    "6,1,9",
    "2,2,9",
    "3,3,9",
    "4,4,9",
  ]);

  // The fault stays marked through other changes, until it is mended.
  await ada.board.press(3, 3);
  await ada.sees("Last time");
  await ada.sees("should have no mark");
  await ada.board.press(3, 3);
  await ada.board.press(1, 1);
  await ada.sees("That one is mended");
  await ada.press("Check");
  await ada.sees("Solved!");
  await eventually(() => ada.board.cells({ x: 0, y: 0, width: 8, height: 7 })).toEqual(["2,2,9", "3,3,9"]);
  await ada.press("Next puzzle");
  await ada.sees("A cell is born");
  const second = ada.roomId;

  await ada.page.getByRole("link", { name: "All puzzles" }).click();
  await ada.sees(/^1 of \d+ solved, 1 at par/);
  await ada.audit();
  await ada.page.getByRole("link", { name: /Which cells live/ }).click();
  await ada.sees("Solved!");
  await ada.page.goto("/");
  await ada.sees("No account needed");
  await expect(ada.page.getByRole("region", { name: "Your rooms" })).toHaveCount(0);
  await ada.press(/^Learn/);
  await expect(ada.page).toHaveURL(new RegExp(second));
  await ada.page.goto("/");
  await ada.page.getByRole("link", { name: "All puzzles" }).click();
  await ada.sees("Learn Life");
});

test("friends share a drawing, its limits and its verdicts, through runs and a reload @desktop", async ({
  server,
  slowProxy,
  arrive,
  bob,
}) => {
  const room = await server.createRoom({ mode: "puzzle", puzzle: BLINK });
  const ada = await (await arrive({ through: slowProxy })).host(room);
  await bob.join(room);
  await ada.sees("Blink <b>");
  await ada.board.press(4, 4);
  await ada.sees("That cell is part of the puzzle");
  await ada.board.drag([0, 2], [8, 2]);
  await ada.sees("Draw inside the blue zone");
  await eventually(() => bob.board.cells(BOARD)).toEqual(["2,2,1", "3,2,1", "4,2,1", "4,4,9"]);
  await bob.board.press(6, 6);
  await bob.sees("You have only 3 cells");
  await bob.press("Erase all of mine");
  await bob.board.press(3, 4);
  await ada.sees("1 of 3 cells");

  await bob.press("Check");
  await ada.sees("Not yet.");
  await ada.sees("Generation 1.");
  await eventually(() => ada.board.cells(BOARD)).toEqual([]);
  // The press only brings the drawing back.
  await ada.board.press(2, 2);
  await eventually(() => ada.board.cells(BOARD)).toEqual(["3,4,1", "4,4,9"]);
  await ada.press("Hint");
  await ada.page.reload();
  await ada.sees("Make a line.");
  await expect(ada.page.getByText("Put one on each side.")).toHaveCount(0);
  await ada.sees("Not yet.");

  await bob.keys("ArrowLeft");
  await bob.board.aim(4, 4);
  await bob.keys("ArrowLeft");
  await expect(bob.page.getByTestId("announcement")).toHaveText(/^3, 4: Yours.*draw here$/);
  await bob.keys("ArrowRight", "ArrowRight", " ", "Enter");
  await ada.sees("You used 2 cells and matched par");
  // The solution runs for a while, and rests.
  await ada.sees(/^Generation ([4-9]\d|\d{3})\./);
  await expect(ada.button("Run")).toBeVisible();
  await ada.press("Reset");
  await eventually(() => bob.board.cells(BOARD)).toEqual(["3,4,1", "4,4,9", "5,4,1"]);

  // In the course they go on to one board, even if both press at once.
  await ada.page.goto("/p/which-cells-live");
  await ada.sees("Which cells live?");
  await bob.join({ id: ada.roomId });
  for (const at of [2, 3]) await bob.board.press(at, at);
  await bob.press("Check");
  await Promise.all([ada, bob].map((friend) => friend.press("Next puzzle together")));
  await Promise.all([ada, bob].map((friend) => friend.sees("A cell is born")));
  expect(bob.roomId).toBe(ada.roomId);
});

test("a puzzle file opens from the lobby, and a bad one says where it is wrong @phone", async ({
  ada,
  expectedErrors,
}) => {
  expectedErrors.push(/400/);
  const large = { ...BLINK, board: { topology: "plane" }, start: [[60, 60]] };
  await ada.page.goto("/");
  await ada.sees("No account needed");
  await ada.bring(JSON.stringify({ ...large, goal: { kind: "period", period: 0 } }), "blink.json");
  await expect(ada.dialog).toContainText(/blink.json cannot be opened.*goal.period/);
  await ada.press("OK");
  await ada.page
    .locator("input[type=file]")
    .setInputFiles({ name: "blink", mimeType: "text/plain", buffer: Buffer.from(JSON.stringify(large)) });

  // Its cells are too small for a finger, until a tap zooms in. A run shows all of it, and Reset goes back.
  await ada.sees("Tap the blue zone to zoom in");
  await ada.board.press(4, 4);
  const { zoom } = await ada.board.camera();
  expect(zoom).toBeGreaterThan(20);
  await ada.board.press(4, 4);
  await ada.sees("1 of 3 cells");
  await ada.press("Hint");
  await ada.press("Step");
  await eventually(async () => (await ada.board.camera()).zoom).toBeLessThan(10);
  await ada.press("Reset");
  await eventually(async () => (await ada.board.camera()).zoom).toBeCloseTo(zoom);
  // So does a Reset after a Check in the middle of a run, which goes back and on again at once.
  await ada.press("Run");
  await ada.sees("All dead");
  await eventually(async () => (await ada.board.camera()).zoom).toBeLessThan(10);
  await ada.press("Check");
  await ada.sees("Not yet.");
  await ada.sees("Generation 1.");
  await ada.press("Reset");
  await eventually(async () => (await ada.board.camera()).zoom).toBeCloseTo(zoom);
});
