import { expect } from "@playwright/test";
import { formatCode } from "../src/protocol/code";
import { eventually, GLIDER_RLE, SMALL, SMALL_ROOM, test } from "./support/fixtures";
import { Visitor } from "./support/visitor";

test("a teacher locks, leads, renames, removes, closes and deletes", async ({
  server,
  ada: teacher,
  bob: pupil,
  arrive,
}) => {
  const room = await server.createRoom(SMALL_ROOM);
  await teacher.host(room);
  await pupil.join(room);
  await expect(pupil.button("Host")).toBeHidden();
  await teacher.press("Host");
  for (const setting of [
    "Lock drawing",
    "Keep the controls",
    "Everyone follows",
    "List in the lobby",
    "Close to newcomers",
  ]) {
    await teacher.page.getByLabel(setting).check();
  }
  await teacher.page.getByLabel("Room name").fill("Year 7");
  await teacher.keys("Enter");
  await expect(pupil.page.locator("h1")).toHaveText("Year 7");
  expect(await server.room(room.id)).toMatchObject({
    drawing: "host",
    controls: "host",
    follow: true,
    listed: true,
    closed: true,
  });
  await teacher.audit();
  await teacher.press("Close");

  await pupil.sees("The host has locked drawing");
  await expect(pupil.button("Run")).toBeDisabled();
  await pupil.board.press(5, 5);
  await pupil.keys("r");
  await expect(pupil.page.getByRole("alert")).toContainText("host");
  await teacher.board.press(8, 8);
  await eventually(() => pupil.board.cells(SMALL)).toEqual(["8,8,1"]);
  await teacher.keys("+", "Shift+ArrowRight", "Shift+ArrowRight");
  const { x } = await teacher.board.camera();
  await eventually(async () => Math.abs((await pupil.board.camera()).x - x)).toBeLessThan(1);

  await teacher.showPlayers();
  await teacher.press(/^Remove /);
  await teacher.press("Remove");
  await pupil.sees("The host removed you");
  await pupil.page.reload();
  await pupil.sees("The host removed you");
  const newcomer = await arrive();
  await newcomer.page.goto(`/r/${room.id}`);
  await newcomer.sees("This room cannot let you in");

  await teacher.press("Close");
  await teacher.press("Host");
  await teacher.press("Delete room");
  await teacher.press("Delete");
  await teacher.sees("No account needed");
  await expect(server.room(room.id)).rejects.toThrow("404");
});

test("the host token stays out of the address bar, invites and the projector, and a host link passes it on", async ({
  server,
  ada,
  bob,
}) => {
  const room = await server.createRoom(SMALL_ROOM);
  const invite = `http://petri.test:${server.port}/r/${room.id}`;
  await ada.host(room);
  expect(ada.page.url()).toBe(invite);
  expect(await ada.page.evaluate(() => isSecureContext)).toBe(false);
  await ada.page.reload();
  await ada.press("Invite");
  await ada.press("Copy invite link");
  await ada.sees("Copied the invite link.");
  expect(await ada.clipboard()).toBe(invite);
  await ada.audit();
  await ada.press("Close");

  await ada.press("Host");
  await ada.press("Copy host link");
  await ada.sees("Copied the host link");
  await bob.page.goto(await ada.clipboard());
  await expect(bob.button("Host")).toBeVisible();

  const [page] = await Promise.all([
    ada.page.context().waitForEvent("page"),
    ada.page.getByRole("link", { name: "Projector view" }).click(),
  ]);
  const projector = new Visitor(page, ada.touch);
  await projector.sees(formatCode(room.id));
  await expect(page.getByRole("img", { name: `QR code of ${invite}`, exact: true })).toBeVisible();
  await projector.sees("2 players · 1 watching");
  expect(page.url() + (await page.content())).not.toContain(room.hostToken);
  await projector.audit();
});

test("on loopback, Invite and the projector give the command that opens the server to the network @desktop", async ({
  server,
  arrive,
}) => {
  const ada = await arrive({ baseURL: server.url });
  await ada.join(await server.createRoom(), { hostToken: "stale" });
  await ada.sees("That host link is not valid");
  await ada.press("Invite");
  await expect(ada.dialog.locator("code")).toContainText("--host 0.0.0.0");
  await ada.join({ id: ada.roomId }, { as: "projector" });
  await expect(ada.page.locator("code")).toContainText("--host 0.0.0.0");
});

test("the projector fits the board again after following and resizing, and is not led into the past @desktop", async ({
  server,
  ada: teacher,
  bob: projector,
}) => {
  const room = await server.createRoom({ ...SMALL_ROOM, rle: GLIDER_RLE });
  await teacher.host(room);
  await projector.join(room, { as: "projector" });
  const zoom = async () => (await projector.board.camera()).zoom;
  const whole = await zoom();
  const follow = async (on: boolean) => {
    await teacher.press("Host");
    await teacher.page.getByLabel("Everyone follows").setChecked(on);
    await teacher.press("Close");
  };

  await follow(true);
  await teacher.keys("s", "+", "+");
  await eventually(zoom).toBeGreaterThan(1.4 * whole);
  await teacher.sees("Everyone follows your view");
  await expect(projector.page.getByTestId("generation")).toHaveText("1");
  await teacher.press("Step back");
  await teacher.sees("The others stay on the live board");
  await expect(teacher.page.getByText("Everyone follows your view")).toBeHidden();
  const led = await projector.board.camera();
  await teacher.keys("Shift+ArrowRight");
  const { x } = await teacher.board.camera();
  expect(await projector.board.camera()).toEqual(led);
  await teacher.press("Live");
  await eventually(async () => Math.abs((await projector.board.camera()).x - x) % SMALL.width).toBeLessThan(1);

  await follow(false);
  await eventually(zoom).toBeCloseTo(whole);
  await projector.page.setViewportSize({ width: 1200, height: 360 });
  await eventually(zoom).toBeCloseTo(whole / 2);
});

test("the projector keeps a plane's pattern in view @desktop", async ({ server, ada: teacher, bob: projector }) => {
  const room = await server.createRoom({ topology: "plane", rle: GLIDER_RLE });
  await projector.join(room, { as: "projector" });
  await (await teacher.host(room)).jump(800);
  await eventually(async () => Math.abs((await projector.board.camera()).x - 200)).toBeLessThan(40);
});

test("the projector shows every name, stops inviting to a closed room, and gets back into it @desktop", async ({
  server,
  ada: teacher,
  bob: projector,
  arrive,
}) => {
  const room = await server.createRoom(SMALL_ROOM);
  await teacher.host(room);
  await projector.join(room, { as: "projector" });
  await teacher.page.evaluate(() => {
    for (let i = 1; i <= 30; i++) {
      const socket = new WebSocket(location.href.replace("http", "ws").replace("/r/", "/ws/rooms/"));
      socket.onopen = () => socket.send(JSON.stringify({ type: "hello", protocol: 1, name: `Pupil number ${i}` }));
    }
  });
  const names = projector.page.getByRole("listitem");
  await expect(names).toHaveCount(31);
  await expect(names.last()).toBeInViewport({ ratio: 1 });
  await projector.page.setViewportSize({ width: 1024, height: 600 });
  await expect(names.last()).toBeInViewport({ ratio: 1 });

  await teacher.press("Host");
  await teacher.page.getByLabel("Close to newcomers").check();
  await projector.sees("Closed to newcomers");
  await expect(projector.page.getByText(formatCode(room.id))).toBeHidden();
  await expect(projector.page.getByRole("img", { name: /^QR code/ })).toBeHidden();
  await projector.page.reload();
  await projector.sees("31 players · 1 watching");

  const reopened = await arrive({ beside: projector });
  await projector.page.close();
  await reopened.join(room, { as: "spectator" });
  await reopened.sees("You are watching");
});
