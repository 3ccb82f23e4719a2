import { expect, type Request } from "@playwright/test";
import { formatCode } from "../src/protocol/code";
import { eventually, GLIDER_RLE, test } from "./support/fixtures";

test("a newcomer is playing after one press, on a first load of under 150 KB from one host", async ({
  server,
  ada,
}) => {
  const loads: Request[] = [];
  const hosts = new Set<string>();
  ada.page.on("requestfinished", (request) => loads.push(request));
  ada.page.on("request", (request) => hosts.add(new URL(request.url()).hostname));
  const bytesLoaded = async () => {
    const sizes = await Promise.all(loads.map((request) => request.sizes()));
    return sizes.reduce((sum, { responseBodySize }) => sum + Math.max(0, responseBodySize), 0);
  };
  await ada.page.goto("/");
  await ada.sees("No account needed");
  await ada.audit();
  expect(await bytesLoaded(), "the lobby alone").toBeLessThan(92_000);
  await ada.press("Start a room");
  await ada.board.press(64, 48);
  await eventually(() => server.cells(ada.roomId, { x: 0, y: 0, width: 128, height: 96 })).toEqual(["64,48,1"]);

  expect(await bytesLoaded()).toBeLessThan(150_000);
  expect([...hosts]).toEqual(["petri.test"]);
  expect(await server.room(ada.roomId)).toMatchObject({ listed: false });
  const { width, height } = await ada.board.box();
  const screen = ada.page.viewportSize() ?? { width: 0, height: 0 };
  expect((width * height) / (screen.width * screen.height)).toBeGreaterThanOrEqual(0.6);

  await ada.page.getByRole("link", { name: /^Petri/ }).click();
  await expect(ada.page.getByRole("region", { name: "Your rooms" }).getByRole("link")).toHaveText([/Sandbox/]);
});

test("listed rooms can be searched and paged, and any room is joined by its code", async ({ server, ada }, {
  project,
}) => {
  const names = Array.from({ length: 13 }, (_, i) => `Colony ${project.name} ${i}`);
  await Promise.all(
    names.map((name) => server.createRoom({ name, listed: true, rle: GLIDER_RLE, width: 16, height: 12 })),
  );
  const hidden = await server.createRoom({ name: `Colony ${project.name} hidden` });
  await ada.page.goto("/");
  const listed = ada.page.getByRole("region", { name: "Open rooms" });
  await ada.page.getByLabel("Search rooms").fill(`colony ${project.name}`);
  await ada.sees("Page 1 of 2");
  await expect(listed.getByRole("link")).toHaveCount(12);
  await ada.press("Next page");
  await expect(listed.getByRole("link")).toHaveCount(1);
  await expect(listed.getByRole("img", { name: "0 players" })).toBeVisible();
  await eventually(() =>
    listed
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) =>
        canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
      ),
  ).toBe(true);
  await ada.audit();

  await ada.page.getByLabel("Room or class code").fill(formatCode(hidden.id));
  await ada.press("Join");
  await expect(ada.page.locator("h1")).toHaveText(hidden.name);
});

test("the form and the buttons make the rooms that they promise", async ({ server, ada, expectedErrors }) => {
  expectedErrors.push(/status of 4(00|22)/);
  await ada.page.goto("/");
  await ada.press("Custom room");
  await ada.page.getByLabel("Kind of board").selectOption("Walled: dead outside");
  await ada.page.getByLabel("Width").fill("30");
  await ada.page.getByLabel("Generations a second").fill("2.5");
  await ada.page.getByLabel("Rule").fill("B0/S");
  await ada.press("Create room");
  await expect(ada.dialog.getByRole("alert")).toContainText("B0");
  await ada.audit();
  await ada.page.getByLabel("Rule").fill("23/36");
  await ada.press("Create room");
  await ada.board.camera();
  expect(await server.room(ada.roomId)).toMatchObject({
    topology: "walled",
    width: 30,
    height: 96,
    rule: "B36/S23",
    rate: 2.5,
  });

  await ada.page.goto("/");
  await ada.press(/^Classroom/);
  await ada.press("One board for everyone");
  await ada.board.camera();
  expect(await server.room(ada.roomId)).toMatchObject({ controls: "host" });

  await ada.page.goto("/");
  await ada.press(/^Infinite plane/);
  const [camera, box] = [await ada.board.camera(), await ada.board.box()];
  expect(camera).toMatchObject({ x: 0.5, y: 0.5 });
  expect(Math.min(box.width, box.height) / camera.zoom).toBeCloseTo(81);
});

test("the form offers every setting of a match @phone", async ({ server, ada }) => {
  const field = (label: string) => ada.dialog.getByLabel(label, { exact: true });
  await ada.page.goto("/");
  await ada.press("Custom room");
  await ada.page.getByLabel("Kind of board").selectOption("Match for 2 teams");
  await expect(field("Width")).toHaveValue("120");
  await field("Generations in a round").fill("5");
  await ada.page.getByLabel("Start from").selectOption({ index: 1 });
  await expect(field("Generations in a round")).toHaveValue("360");

  const typed = [
    ["Players in a team", "teamSize", 16],
    ["Rounds", "rounds", 5],
    ["Seconds to plan", "planSeconds", 45],
    ["First rounds with no clock", "untimedRounds", 2],
    ["Cells to start a round with", "budget", 99],
    ["Cells earned in 100 generations", "trickle", 0],
    ["Seconds between rounds", "breakSeconds", 7],
    ["Seconds that a seat is kept", "graceSeconds", 90],
    ["Generations in a round", "generations", 500],
    ["Generations a second", "rate", 7.5],
    ["Height", "height", 40],
  ] as const;
  for (const [label, , value] of typed) await field(label).fill(String(value));
  await ada.dialog.locator("[name=rule]").fill("B36/S23");
  await ada.page.getByLabel("Kind of board").selectOption("Match for 3 teams");
  await ada.audit();
  await ada.press("Create room");
  await ada.board.camera();
  expect(await server.room(ada.roomId)).toMatchObject({
    ...Object.fromEntries(typed.map(([, name, value]) => [name, value])),
    teams: 3,
    width: 144,
    rule: "B36/S23",
  });
});

test("a missing room gets a helpful page", async ({ ada, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  await ada.page.goto("/r/zzzzzzzz");
  await ada.sees("There is no such room");
  await expect(ada.page.getByLabel("Room or class code")).toBeVisible();
  await ada.audit();
});
