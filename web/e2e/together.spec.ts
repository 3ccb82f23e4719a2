import { expect } from "@playwright/test";
import { eventually, SMALL, SMALL_ROOM, test } from "./support/fixtures";

test("two browsers place patterns, run the room and see the same board in both colours", async ({
  server,
  ada,
  bob,
}) => {
  const room = await server.createRoom({ ...SMALL_ROOM, rate: 30 });
  await ada.join(room);
  await bob.join(room);
  await ada.stamp("Glider", 4, 4);
  await bob.stamp("Glider", 15, 5);
  await eventually(() => ada.board.cells(SMALL)).toHaveLength(10);

  await ada.press("Run");
  await eventually(async () => (await server.room(room.id)).generation).toBeGreaterThan(4);
  await bob.press("Pause");
  await expect(ada.button("Run")).toBeVisible();

  const cells = await server.cells(room.id, SMALL);
  expect(
    cells
      .map((cell) => cell.at(-1))
      .sort()
      .join(""),
  ).toBe("1111122222");
  await eventually(() => ada.board.cells(SMALL)).toEqual(cells);
  await eventually(() => bob.board.cells(SMALL)).toEqual(cells);
  await ada.audit();
});

test("players pick names and colours, and see each other's cursors and marks", async ({ server, ada, bob }) => {
  const room = await server.createRoom({ ...SMALL_ROOM, name: "<i>Room</i>" });
  await ada.join(room);
  await bob.join(room);
  await expect(ada.page.getByTestId("announcement")).toHaveText(/ joined\.$/);
  await bob.rename("<img src=x>");
  await bob.showPlayers();
  await bob.press("Violet");
  await expect(bob.button("Violet")).toHaveAttribute("aria-pressed", "true");
  await bob.audit();
  await bob.press("Close");

  // The mark fades in under a second, so it is caught as it is drawn.
  const marked = await ada.page.locator(".overlay").evaluateHandle((canvas: HTMLCanvasElement) => {
    const outlines: string[] = [];
    const context = canvas.getContext("2d");
    if (context) context.strokeRect = () => outlines.push(String(context.strokeStyle));
    return outlines;
  });
  await bob.board.press(3, 3);
  await eventually(() => ada.board.cells(SMALL)).toEqual(["3,3,6"]);
  await eventually(() => marked.jsonValue()).toContain(ada.touch ? "#926bff" : "#3b0097");
  await bob.press("Inspect");
  await bob.board.aim(10, 10);
  await eventually(() => ada.board.overlaid({ x: 10, y: 10, width: 5, height: 3 })).toBeGreaterThan(0);

  await ada.showPlayers();
  await expect(ada.dialog.getByRole("listitem").filter({ hasText: "<img src=x>" }).locator(".population")).toHaveText(
    "1",
  );
  await expect(ada.page.locator("h1")).toHaveText("<i>Room</i>");
});

test("a reload keeps the player, a second tab is a second one, and a new tab resumes a player who has left @desktop", async ({
  server,
  ada,
  arrive,
}) => {
  const room = await server.createRoom(SMALL_ROOM);
  const first = await (await ada.join(room)).name();
  await ada.page.reload();
  expect(await ada.name()).toBe(first);

  const second = await (await arrive({ beside: ada })).join(room);
  await second.board.press(2, 2);
  await ada.sees("2 players");
  await ada.page.close({ runBeforeUnload: true });
  await second.sees(/^1 player/);

  const third = await (await arrive({ beside: second })).join(room);
  await third.board.press(4, 2);
  expect(await third.name()).toBe(first);
  await eventually(() => server.cells(room.id, SMALL)).toEqual(["2,2,2", "4,2,1"]);
});

test("the page rides out a crash of the server, keeping its player, draft and unsent edit @desktop", async ({
  server,
  ada,
  expectedErrors,
}) => {
  expectedErrors.push(/WebSocket connection|ERR_CONNECTION/);
  const room = await server.createRoom({ ...SMALL_ROOM, rate: 0.2, running: true });
  await ada.join(room);
  await ada.board.drag([3, 3], [5, 3]);
  await ada.press("Pause");
  await expect(ada.button("Run")).toBeVisible();
  await ada.rename("Ada");

  await server.kill();
  await ada.sees("Offline");
  await ada.stamp("Glider", 10, 10);
  await ada.press("Draw");
  await eventually(() => ada.board.overlaid({ x: 9, y: 9, width: 3, height: 3 })).toBeGreaterThanOrEqual(5);
  await server.start();
  await ada.sees("Connected");

  await ada.press("Place 3 cells (Enter)");
  await eventually(() => ada.board.cells(SMALL)).toEqual([
    "3,3,1",
    "4,3,1",
    "5,3,1",
    "10,9,1",
    "11,10,1",
    "9,11,1",
    "10,11,1",
    "11,11,1",
  ]);
  expect(await server.room(room.id)).toMatchObject({ edit: room.edit + 2, players: 1 });
  expect(await ada.name()).toBe("Ada");
});

test("a page that misses a diff reconnects and shows the right board @desktop", async ({ server, ada }) => {
  const DIFF = 2;
  let diffs = 0;
  await ada.page.routeWebSocket(/\/ws\//, (page) => {
    page.connectToServer().onMessage((message) => {
      const isFirstDiff = typeof message !== "string" && message[0] === DIFF && ++diffs === 1;
      if (!isFirstDiff) page.send(message);
    });
  });
  const room = await server.createRoom(SMALL_ROOM);
  await ada.join(room);
  await ada.board.press(2, 2);
  await eventually(async () => diffs).toBe(1);
  await ada.board.press(4, 2);
  await eventually(() => ada.board.cells(SMALL)).toEqual(["2,2,1", "4,2,1"]);
});
