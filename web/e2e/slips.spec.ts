import { expect } from "@playwright/test";
import { formatCode } from "../src/protocol/code";
import { eventually, GLIDER_RLE, SMALL, SMALL_ROOM, test } from "./support/fixtures";

test("a double click makes one room, one fork and one bot @desktop", async ({ server, slowProxy, arrive }) => {
  const ada = await arrive({ through: slowProxy });
  let roomsMade = 0;
  ada.page.on("request", (request) => /\/(rooms|fork)$/.test(request.url()) && roomsMade++);
  const makesOneRoom = async (name: string | RegExp) => {
    const [before, from] = [roomsMade, ada.page.url()];
    const button = ada.button(name);
    await expect(button).toBeVisible();
    await slowProxy.stalled(async () => {
      await button.dblclick();
      await expect(button).toHaveAttribute("aria-disabled");
      await ada.keys("Enter");
    });
    await ada.page.waitForURL((url) => url.href !== from);
    await ada.board.camera();
    expect(roomsMade).toBe(before + 1);
  };

  await ada.page.goto("/");
  await makesOneRoom("Start a room");
  await ada.press("Menu");
  await makesOneRoom("Fork this board");
  await ada.page.goto("/");
  await ada.press("Custom room");
  await makesOneRoom("Create room");
  await ada.page.goto("/");
  await makesOneRoom(/^Duel/);

  await ada.page.goto("/");
  await ada.sees("No account needed");
  const before = roomsMade;
  await slowProxy.stalled(async () => {
    await ada.bring(GLIDER_RLE);
    await ada.bring(GLIDER_RLE);
  });
  await ada.board.camera();
  expect(roomsMade).toBe(before + 1);

  const match = await server.createRoom({ mode: "match", teams: 4 });
  await ada.host(match);
  await expect(ada.button("Add a bot: easy")).toBeVisible();
  await slowProxy.stalled(() => ada.button("Add a bot: easy").dblclick());
  await ada.press("Ready");
  await expect(ada.button("Not ready")).toBeVisible();
  await expect(ada.page.getByText("Empty seat")).toHaveCount(2);
});

test("the second press of a double click does not reach what lay under the button", async ({ server, ada }) => {
  const room = await server.createRoom(SMALL_ROOM);
  await ada.join(room);
  await ada.board.press(3, 3);
  await ada.press("Step back");
  await ada.pressTwice("Live");
  await ada.board.press(4, 3);
  await eventually(() => server.cells(room.id, SMALL)).toEqual(["3,3,1", "4,3,1"]);
  expect(await server.room(room.id)).toMatchObject({ edit: 2 });
});

test("a tap beside a dialog closes it, and does not reach what lies there @phone", async ({ server, ada }) => {
  await ada.join(await server.createRoom(SMALL_ROOM));
  const { x = 0, y = 0, width = 0, height = 0 } = (await ada.button("Menu").boundingBox()) ?? {};
  await ada.press("Chat");
  await expect(ada.dialog).toBeVisible();
  await ada.page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(ada.dialog).toBeHidden();
});

test("a mangled code gets in, toasts keep off the inspector, and a deleted room says so", async ({
  server,
  ada,
  bob,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  const room = await server.createRoom({ ...SMALL_ROOM, name: "Pond" });
  const code = formatCode(room.id).replace("-", "–");
  await bob.page.goto("/");
  await bob.page.getByLabel("Room or class code").fill(`“${code}”.`);
  await bob.press("Join");
  await bob.press("Inspect");
  await bob.board.press(11, 11);
  await bob.keys("ControlOrMeta+c");
  const [inspector, toast] = [bob.page.getByRole("region", { name: "Inspector" }), bob.page.locator(".toast")];
  const [above, below] = [await inspector.boundingBox(), await toast.boundingBox()];
  expect(below?.y).toBeGreaterThanOrEqual(above ? above.y + above.height : Infinity);

  await ada.page.goto(`/r/${code}.#host=${room.hostToken}`);
  await ada.press("Host");
  await ada.press("Delete room");
  await ada.press("Delete");
  for (const load of [() => {}, () => bob.page.reload()]) {
    await load();
    await expect(bob.page.getByRole("main")).toContainText("This room has been deleted“Pond”");
    await expect(bob.page.getByRole("main")).not.toContainText("mistyped");
  }
});

test("a refusal names no server flag, over HTTP or the socket @desktop", async ({ server, ada, expectedErrors }) => {
  expectedErrors.push(/status of 413/);
  const oneCellATile = Array.from({ length: 65 * 65 }, (_, i) => `${64 * (i % 65)} ${64 * Math.floor(i / 65)}`);
  const tooManyTiles = ["#Life 1.06", ...oneCellATile].join("\n");
  const refusal = ada.page.getByRole("alert");
  await ada.page.goto("/");
  await ada.sees("No account needed");
  await ada.bring(tooManyTiles);
  await expect(refusal).toHaveText(/tiles that a plane may have here$/);

  // Two halves, since the page itself would refuse the whole.
  await ada.join(await server.createRoom({ topology: "plane" }));
  await ada.bring(["#Life 1.06", ...oneCellATile.slice(0, 2200)].join("\n"));
  await ada.sees("2,200 cells");
  await ada.place(0, 0);
  for (let i = 0; i < 14; i++) await ada.keys("-");
  await ada.place(0, 4000);
  await expect(refusal).toContainText("live tiles");
  await expect(refusal).not.toContainText("--");
});

test("the inspector covers neither the status nor the camera's controls", async ({ server, ada }) => {
  await ada.join(await server.createRoom(SMALL_ROOM), { as: "spectator" });
  await ada.press("Inspect");
  await ada.board.press(11, 11);
  const edgesOf = (selector: string) =>
    ada.page.locator(selector).evaluate((element): DOMRect => element.getBoundingClientRect().toJSON());
  const inspector = await edgesOf(".inspector");
  for (const selector of [".status-line .chip", ".camera-controls"]) {
    const { left, top, bottom } = await edgesOf(selector);
    expect(bottom <= inspector.top || top >= inspector.bottom || left >= inspector.right, selector).toBe(true);
  }
});
