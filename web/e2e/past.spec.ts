import { expect } from "@playwright/test";
import type { Area } from "../src/life/geometry";
import { DESKTOP } from "./support/devices";
import { eventually, GLIDER_RLE, SMALL, SMALL_ROOM, test } from "./support/fixtures";
import type { Visitor } from "./support/visitor";

const AROUND_THE_ORIGIN = { x: -3, y: -3, width: 7, height: 7 };

function pastBar(visitor: Visitor) {
  return visitor.page.getByRole("toolbar", { name: "This moment" });
}

/** Waits until the screen shows a glider's five cells there. */
function showsGlider(visitor: Visitor, area: Area): Promise<void> {
  return eventually(async () => (await visitor.board.cells(area)).length).toBe(5);
}

test("on a plane the camera uses the board that is shown, and links and reloads keep it @desktop", async ({
  server,
  ada,
  bob,
}) => {
  const room = await server.createRoom({ topology: "plane", rle: GLIDER_RLE });
  await ada.join(room);
  await ada.jump(2000);
  const farAway = { ...AROUND_THE_ORIGIN, x: 497, y: 497 };

  // Release 1's links have no view.
  await bob.page.goto(`/r/${room.id}?generation=1000&edit=0`);
  await showsGlider(bob, { ...AROUND_THE_ORIGIN, x: 247, y: 247 });
  const minimap = bob.page.getByRole("img", { name: "Minimap" });
  await expect(minimap).toBeHidden();
  await bob.page.getByRole("slider", { name: "Timeline" }).fill("0");
  await expect(minimap).toBeVisible();
  await bob.press("Fit the pattern");
  await showsGlider(bob, AROUND_THE_ORIGIN);
  await expect(minimap).toBeHidden();

  await bob.keys("-", "Shift+ArrowLeft");
  const { x, y, zoom } = await bob.board.camera();
  const sameCamera = { x: expect.closeTo(x, 1), y: expect.closeTo(y, 1), zoom: expect.closeTo(zoom, 1) };
  await bob.press("Copy link");
  await bob.sees("Copied a link");
  const link = await bob.clipboard();
  await expect(bob.page).toHaveURL(link);
  await Promise.all([bob.page.reload(), ada.page.goto(link)]);
  for (const visitor of [ada, bob]) {
    await showsGlider(visitor, AROUND_THE_ORIGIN);
    expect(await visitor.board.camera()).toEqual(sameCamera);
  }

  await bob.press("Live");
  await expect(bob.page).toHaveURL(`/r/${room.id}`);
  await bob.press("Fit the pattern");
  await showsGlider(bob, farAway);
});

test("a link into a since-cleared room opens on its cells, over a slow network @phone", async ({
  server,
  slowProxy,
  arrive,
}) => {
  const room = await server.createRoom({ follow: true });
  const [ada, bob] = [await (await arrive(DESKTOP)).host(room), await arrive({ through: slowProxy })];
  await ada.stamp("Glider", 20, 20);
  await ada.press("Clear");
  await eventually(() => server.room(room.id)).toMatchObject({ edit: 2, population: 0 });

  await bob.join(room, { moment: { generation: 0, edit: 1 } });
  await showsGlider(bob, { ...AROUND_THE_ORIGIN, x: 17, y: 17 });
  await eventually(async () => (await bob.board.camera()).zoom).toBeGreaterThan(16);
  await expect(pastBar(bob)).toContainText(/Just before .* cleared the board/);
  await bob.audit();
});

test("the timeline says who did what, and its slider reaches the board before a paused clear", async ({
  server,
  ada,
  bob,
}) => {
  const room = await server.createRoom(SMALL_ROOM);
  await Promise.all([ada.join(room), bob.join(room)]);
  const slider = bob.page.getByRole("slider", { name: "Timeline" });
  const dragTo = async (share: number) => {
    const { width = 0, height = 0 } = (await slider.boundingBox()) ?? {};
    const position = { x: width * share, y: height / 2 };
    await (bob.touch ? slider.tap({ position }) : slider.click({ position }));
  };
  const clear = async () => {
    await ada.press("Clear");
    await ada.press("Clear");
    await eventually(() => bob.board.cells(SMALL)).toEqual([]);
  };
  await ada.rename("Ada");
  const timelineRequests: string[] = [];
  for (const { page } of [ada, bob])
    page.on("request", (request) => request.url().endsWith("/history") && timelineRequests.push(request.url()));
  await ada.stamp("Glider", 10, 10);
  await showsGlider(bob, SMALL);
  await clear();
  await expect(slider).toHaveAttribute("max", "2");
  await expect(bob.page.locator(".change-stripes .marked")).toHaveCount(1);
  expect(timelineRequests).toEqual([]);

  await dragTo(0.5);
  await showsGlider(bob, SMALL);
  await expect(pastBar(bob)).toContainText("Just before Ada cleared the board");
  await slider.press("ArrowLeft");
  await expect(slider).toHaveAttribute("aria-valuetext", "Just before Ada placed cells");
  await bob.press("Live");

  await ada.place(5, 5);
  await ada.jump(5000);
  await expect(bob.page.getByTestId("generation")).toHaveText("5,000");
  await clear();
  await expect(bob.page.locator(".change-stripes .marked")).toHaveCount(2);
  await dragTo(0.97);
  await showsGlider(bob, SMALL);
  await expect(slider).toHaveAttribute("aria-valuetext", "Just before Ada cleared the board");

  await bob.press("Who did what");
  await expect(bob.dialog.getByRole("listitem")).toHaveText([
    /^Ada cleared the board.*5,000$/,
    /^Ada placed cells/,
    /^Ada cleared the board/,
    /^Ada placed cells/,
  ]);
  await bob.audit();
  await bob.press(/Ada cleared the board Generation 0/);
  await showsGlider(bob, { ...AROUND_THE_ORIGIN, x: 7, y: 7 });
});

test("Restore and Fork act on the moment that was asked for, before it has loaded @desktop", async ({
  server,
  slowProxy,
  arrive,
}) => {
  const room = await server.createRoom({ ...SMALL_ROOM, rle: GLIDER_RLE });
  const ada = await (await arrive({ through: slowProxy })).join(room);
  const slider = ada.page.getByRole("slider", { name: "Timeline" });
  const first = await server.cells(room.id, SMALL);
  await ada.jump(4);
  const fifth = await server.cells(room.id, SMALL);
  await expect(slider).toHaveAttribute("max", "4");

  await slowProxy.stalled(async () => {
    await slider.fill("0");
    await ada.button("Restore").dblclick();
  });
  await expect(ada.button("Run")).toBeVisible();
  expect(await server.cells(room.id, SMALL)).toEqual(first);
  expect(await server.room(room.id)).toMatchObject({ edit: 1 });

  await eventually(() => ada.board.cells(SMALL)).toEqual(first);
  await slowProxy.stalled(async () => {
    await ada.press("Step back");
    await ada.press("Fork");
  });
  await expect(ada.page.locator("h1")).toHaveText("Fork of Sandbox");
  expect(await server.cells(ada.roomId, SMALL)).toEqual(fifth);
});
