import { expect } from "@playwright/test";
import { eventually, test } from "./support/fixtures";
import type { Visitor } from "./support/visitor";

/** The lobby asks for the server's three-minute match. This adds the settings of a quick one to its request. */
async function startQuickly({ page }: Visitor, settings: object): Promise<void> {
  await page.route("**/api/rooms", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), planSeconds: 600, breakSeconds: 1, ...settings } }),
  );
  await page.goto("/");
}

test("two browsers play a whole duel, watch its replay and start a rematch @desktop", async ({ server, ada, bob }) => {
  await startQuickly(ada, { rounds: 3, untimedRounds: 1, generations: 140, rate: 200 });
  await ada.press(/^Duel/);
  await ada.sees("Waiting for a rival");
  await ada.audit();
  await bob.page.goto(await ada.page.getByLabel("Invite link", { exact: true }).inputValue());
  for (const player of [bob, ada]) await player.press("Ready");
  const { budget = 0 } = await server.room(ada.roomId);
  const verdict = `${await ada.name()} wins the match`;

  for (const round of [1, 2]) {
    await expect(ada.page.getByRole("timer")).toHaveText(
      new RegExp(`Round ${round} of 3Plan${round > 1 ? " \\d+:\\d\\d" : "$"}`),
    );
    await bob.sees("Pick the Spaceship");
    await ada.stamp("Lightweight spaceship", 48, 20);
    await ada.sees("Place your cells inside your own home.");
    await ada.place(26, 20);
    await expect(ada.page.getByTestId("budget")).toHaveText(String(budget - 9));
    expect(await bob.board.overlaid({ x: 22, y: 16, width: 9, height: 9 })).toBe(0);
    expect(await bob.board.cells({ x: 22, y: 16, width: 9, height: 9 })).toEqual([]);
    for (const player of [ada, bob]) await player.press("Launch");
    await bob.sees("Launch with nothing placed?");
    await bob.press("Launch anyway");
  }

  await expect(ada.page.getByRole("heading", { name: "You win the match!" })).toBeVisible();
  await expect(bob.page.getByRole("heading", { name: verdict })).toBeVisible();
  await expect(bob.page.getByTestId("score-1")).toHaveText(/^[1-9]/);
  await expect(bob.page.getByRole("img", { name: "2 rounds won" })).toBeVisible();
  await ada.audit();

  await ada.press("Copy replay link");
  await ada.sees("Copied the replay link.");
  const replay = await ada.clipboard();
  const spectator = await ada.page.context().newPage();
  await spectator.goto(replay);
  await expect(spectator.getByText(/ beat .* 2–0/)).toBeVisible();
  await spectator.goto(`/r/${ada.roomId}?as=spectator&generation=1`);
  await expect(spectator.getByText("You are watching")).toBeVisible();
  await expect(spectator.getByTestId("score-1")).toBeHidden();
  await spectator.getByRole("button", { name: "Replay", exact: true }).click();
  await expect(spectator.getByRole("heading", { name: verdict })).toBeVisible();
  await spectator.close();

  await bob.press("Rematch");
  await ada.sees(/wants a rematch/);
  await ada.press("Rematch");
  await expect(bob.page.getByRole("timer")).toContainText("Round 1 of 3Plan");
});

test("a newcomer's phone follows the prompts, and scores @phone", async ({ server, ada }) => {
  await startQuickly(ada, { rounds: 1, generations: 200, rate: 200 });
  await ada.press(/^Play a bot/);
  await ada.sees("Pick the Spaceship");
  await expect(ada.page.getByRole("timer")).toHaveText("Round 1 of 1Plan");
  const { width, height } = await ada.board.box();
  expect((width * height) / (390 * 844)).toBeGreaterThanOrEqual(0.6);
  const { budget = 0 } = await server.room(ada.roomId);
  await ada.page.getByText("Spaceship", { exact: true }).tap();
  await ada.sees("then press Place");
  await expect(ada.page.getByTestId("points")).toContainText(/^\+[1-9]/);
  await ada.press("Place");
  await ada.sees("or press Launch");
  await expect(ada.page.getByTestId("budget")).toHaveText(String(budget - 9));
  await ada.audit();

  const logo = ada.page.getByRole("link", { name: "Petri: all rooms" });
  await logo.tap();
  await ada.sees("Your seat is kept for 60 seconds");
  await ada.press("Leave");
  const wayBack = ada.page.getByRole("link", { name: "Back to your match" });
  await expect(wayBack).toBeInViewport({ ratio: 1 });
  await wayBack.tap();
  await expect(ada.page.getByTestId("budget")).toHaveText(String(budget - 9));

  await ada.press("Launch");
  await expect(ada.page.getByRole("heading", { name: /the match/i })).toBeVisible();
  await expect(ada.page.getByTestId("score-1")).toHaveText(/^[1-9]/);
  await expect(ada.button("Try the medium bot")).toHaveClass(/primary/);
  await ada.sees("Live cells, not points");
  await ada.audit();
  await ada.press("Rematch");
  await expect(ada.page.getByTestId("budget")).toHaveText(String(budget));
  await ada.press("Menu");
  await ada.press("Rules");
  await ada.sees(`place up to ${budget} cells`);

  await ada.keys("Escape");
  await ada.page.setViewportSize({ width: 320, height: 500 });
  await ada.board.camera();
  await eventually(() => ada.board.writingUnder(ada.board.element)).toBeGreaterThan(0);
  await eventually(() => ada.board.writingUnder(ada.button("Fit the pattern"))).toBe(0);
});

test("cells are taken back from a plan and placed in a round, and a refused edit goes away with its reason", async ({
  server,
  ada,
}) => {
  const room = await server.createRoom({ mode: "match", planSeconds: 600, budget: 30, trickle: 0, rate: 0.2 });
  const budget = ada.page.getByTestId("budget");
  const around = { x: 20, y: 28, width: 9, height: 9 };
  await ada.join(room, { hostToken: room.hostToken, bot: "easy" });
  await ada.stamp("Eater", 24, 32);
  await ada.place(24, 12);
  await expect(budget).toHaveText("16");
  await ada.press("Undo");
  await expect(budget).toHaveText("23");
  await ada.press("Launch");
  await expect(ada.page.getByRole("img", { name: "Scores in this round" })).toBeVisible();
  await eventually(() => ada.board.cells(around)).toHaveLength(7);

  await ada.place(24, 32);
  await expect(ada.page.getByRole("alert")).toContainText(/live|alive/);
  await ada.press("Pan");
  await eventually(() => ada.board.overlaid(around)).toBe(0);
  await ada.stamp("Eater", 24, 20);
  await expect(budget).toHaveText("16");
});

test("a ship that is only aimed is launched by the button and by the clock, and scores as forecast @phone", async ({
  server,
  ada,
  bob,
}) => {
  const room = await server.createRoom({
    mode: "match",
    rounds: 2,
    untimedRounds: 1,
    planSeconds: 8,
    breakSeconds: 0,
    rate: 1000,
  });
  for (const player of [ada, bob]) await (await player.join(room)).press("Ready");
  await ada.press(/^Lightweight spaceship, /);
  // A tap beyond the home aims at its edge.
  await ada.board.aim(60, 10);
  await expect(ada.page.getByTestId("points")).toContainText("+672");
  // Each launch starts the clock, so the question is opened first.
  await bob.press("Launch");
  await ada.press("Launch");
  await ada.press("Edit plan");
  await ada.press("Launch");
  await bob.press("Launch anyway");

  await expect(ada.page.getByRole("timer")).toContainText("Round 2");
  await ada.press(/^Lightweight spaceship, /);
  await expect(bob.page.getByRole("cell", { name: "672" })).toHaveCount(2);
});

test("four teams fit a small phone, with a countdown and with the result @phone", async ({ server, arrive, bob }) => {
  const room = await server.createRoom({
    mode: "match",
    teams: 4,
    rounds: 1,
    planSeconds: 600,
    graceSeconds: 3600,
    rate: 1000,
  });
  const ada = await (await arrive({ viewport: { width: 320, height: 568 } })).host(room);
  await (await bob.join(room)).press("Ready");
  for (const level of ["easy", "medium"]) await ada.press(`Add a bot: ${level}`);
  await ada.press("Ready");
  await bob.sees("Pick the Spaceship");
  await bob.page.goto("about:blank");
  await ada.sees(/35\d\d s/);
  const overflowing = () =>
    ada.page
      .locator(".team > .row")
      .evaluateAll((rows) => rows.filter((row) => row.scrollWidth > row.clientWidth).map((row) => row.textContent));
  expect(await overflowing()).toEqual([]);
  expect((await ada.board.camera()).zoom).toBeGreaterThan(3.5);
  for (const tool of ["Draw", "Pan", "Redo"]) expect((await ada.button(tool).boundingBox())?.width).toBe(44);

  await bob.join(room);
  for (const player of [ada, bob]) {
    await player.press(/^Lightweight spaceship, /);
    await player.press("Launch");
  }
  await expect(ada.button("Rematch")).toBeInViewport({ ratio: 1 });
  expect(await overflowing()).toEqual([]);
  await ada.audit();
});
