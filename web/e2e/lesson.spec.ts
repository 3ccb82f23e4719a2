import { readFile } from "node:fs/promises";
import { expect, type Locator } from "@playwright/test";
import { parseCode } from "../src/protocol/code";
import { LAPTOP, TABLET } from "./support/devices";
import { eventually, GLIDER_RLE, test } from "./support/fixtures";
import { ScriptedPupil } from "./support/scripted-pupil";
import { Visitor } from "./support/visitor";

test.use({ defaultLimits: true });

const BOARD = { topology: "walled", width: 16, height: 16 };
const WHOLE = { x: 0, y: 0, width: 16, height: 16 };
const BLINK = {
  title: "Blink",
  text: "Make something that repeats.",
  board: BOARD,
  budget: 6,
  goal: { kind: "period", period: 2 },
};
const LESSON = {
  title: "Rhythms",
  steps: [
    { puzzle: BLINK, notes: "Three in a row will do." },
    { kind: "free", title: "Explore", text: "Find something that moves.", ...BOARD, cells: GLIDER_RLE },
    { kind: "shared", title: "Together", text: "Everyone draws one row.", width: 96, height: 64 },
  ],
};
/** A spreadsheet would run it, and a page must not take it for markup. */
const FORMULA = "=1+1 <b>";

function row(y: number, length: number): [number, number][] {
  return Array.from({ length }, (_, x) => [x + 5, y]);
}

function fileOf(name: string, text: string) {
  return { name, mimeType: "application/json", buffer: Buffer.from(text) };
}

function openFile({ page }: Visitor, name: string, text: string): Promise<void> {
  return page.getByLabel("Open a lesson file").setInputFiles(fileOf(name, text));
}

async function downloaded(visitor: Visitor, button: string): Promise<string> {
  const [file] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press(button)]);
  return readFile(await file.path(), "utf8");
}

function link({ page }: Visitor, name: string | RegExp): Locator {
  return page.getByRole("link", { name, exact: true });
}

async function flip(teacher: Visitor, label: string): Promise<void> {
  const box = teacher.page.getByLabel(label);
  const checked = await box.isChecked();
  await box.click();
  await expect(box).toBeChecked({ checked: !checked });
}

test("a teacher runs a lesson for a tablet and 38 more pupils, through a restart @desktop", async ({
  server,
  arrive,
  expectedErrors,
}) => {
  test.slow();
  expectedErrors.push(/WebSocket|ERR_CONNECTION/);
  const [teacher, pupil] = [await arrive(LAPTOP), await arrive(TABLET)];
  const tiles = teacher.page.getByRole("list", { name: "Pupils", exact: true }).getByRole("link");
  const counts = (text: RegExp) => expect(teacher.page.getByRole("toolbar", { name: "Show only" })).toHaveText(text);

  await teacher.page.goto("/");
  await teacher.press(/^Classroom/);
  await openFile(teacher, "rhythms.json", JSON.stringify(LESSON));
  await teacher.sees("3 tasks");
  await teacher.press("Start a class");
  await teacher.dialog.getByRole("textbox").fill("8B");
  await teacher.press("Get the code");
  const written = await teacher.page.locator(".code").innerText();
  const code = parseCode(written) ?? "";
  expect(teacher.page.url()).toMatch(new RegExp(`/c/${code}/wall$`));

  const others = Array.from({ length: 38 }, (_, i) => new ScriptedPupil(server, code, i ? `Pupil ${i}` : FORMULA));
  const everyone = (act: (other: ScriptedPupil, i: number) => unknown) => Promise.all(others.map(act));
  try {
    await test.step("the class comes in", async () => {
      await everyone((other) => other.join());
      await pupil.page.goto("/");
      await pupil.page.getByLabel("Room or class code").fill(written);
      await pupil.press("Join");
      await pupil.page.getByLabel("What is your name?").fill("Ada");
      await pupil.press("Join the class");
      await pupil.sees(BLINK.text);
      await expect(pupil.page.getByRole("heading", { name: BLINK.title })).toHaveCount(1);
      await expect(pupil.page.getByText("Three in a row")).toBeHidden();
      await teacher.sees("39 pupils");
      await teacher.press("See all boards");
      await expect(tiles).toHaveCount(39);
      await expect(tiles.last()).toBeInViewport({ ratio: 1 });
      await teacher.sees("Three in a row will do.");
      await teacher.press("Hide my notes");
      await expect(teacher.page.getByText("Three in a row")).toBeHidden();
      await teacher.press("Show my notes");
    });

    await test.step("the wall marks who has solved it and who asks", async () => {
      await everyone(async (other, i) => {
        await other.isOn(0);
        await other.draw(row(5, i < 20 ? 3 : 2));
        await other.send({ type: "submit" });
        if (i === 37) await other.send({ type: "submit" });
      });
      for (const [x, y] of row(5, 2)) await pupil.board.press(x, y);
      await pupil.press("Ask for help");
      await pupil.sees("Your hand is up");
      await counts(/18 working\s*20 solved\s*1 asking/);
      await expect(link(teacher, `${FORMULA}, solved`)).toBeVisible();
      await expect(link(teacher, "Pupil 37, working, 2 wrong")).toBeVisible();
      await eventually(() => link(teacher, "Ada, asking for help").locator("canvas").evaluate(hasInk)).toBe(true);
      await teacher.audit();
      await pupil.audit();
    });

    await test.step("the teacher helps on her board, and projects it and then the next task", async () => {
      await teacher.press("Lower the hand of Ada");
      await pupil.press("Ask for help");
      // A dialog that is opened while her board loads stays open.
      await teacher.page.route("**/boards", (route) => teacher.press("Rename or remove").then(() => route.continue()), {
        times: 1,
      });
      await link(teacher, "Help Ada").click();
      await eventually(() => teacher.board.cells(WHOLE)).toEqual(["5,5,1", "6,5,1"]);
      await teacher.press("Done");
      await teacher.board.press(7, 5);
      await teacher.press("Helped");
      await expect(pupil.button("Ask for help")).toBeVisible();
      await eventually(() => pupil.board.cells(WHOLE)).toHaveLength(3);

      const [projector] = await Promise.all([
        teacher.page.context().waitForEvent("page"),
        link(teacher, "Project").click(),
      ]);
      await expect(projector.getByRole("heading")).toHaveText("Blink · Ada");
      expect(projector.url() + (await projector.content())).not.toMatch(/teacher=|Three in a row/);
      const screen = new Visitor(projector, false);
      await screen.press("Step");
      await eventually(() => pupil.board.cells(WHOLE)).toEqual(["6,4,1", "6,5,1", "6,6,1"]);
      await screen.press("Copy a link for another screen");
      await screen.sees("Copied a link");
      const elsewhere = await arrive();
      await elsewhere.page.goto(await screen.clipboard());
      await eventually(() => elsewhere.board.cells(WHOLE)).toEqual(["6,4,1", "6,5,1", "6,6,1"]);
      await elsewhere.page.close();
      await screen.press("Hide the name");
      await expect(projector.getByRole("heading")).toHaveText("Blink");
      await link(teacher, "All boards").click();
      await pupil.press("Check");
      await counts(/18 working\s*21 solved\s*0 asking/);
      await pupil.sees("Your teacher will start the next task.");
      await teacher.press("Next: Explore");
      await screen.sees("Task 2: Explore");
      await screen.sees("Find something that moves.");
      await projector.close();
    });

    await test.step("freezing, the switches and the work outlast a restart and a reload", async () => {
      await pupil.sees("Find something that moves.");
      await expect(pupil.button("Catalogue")).toBeVisible();
      await expect(pupil.button("Inspect")).toBeEnabled();
      await teacher.press("Settings");
      for (const label of ["Forecast", "Catalogue"]) await flip(teacher, label);
      await teacher.press("Close");
      await expect(pupil.button("Catalogue")).toBeHidden();
      await pupil.keys("c");
      await expect(pupil.dialog).toBeHidden();
      await teacher.press("Freeze screens");
      await pupil.sees("Eyes to the front");
      await expect(pupil.board.element).toBeHidden();

      await server.kill();
      await teacher.sees("Reconnecting");
      await server.start();
      await teacher.sees("Connected");
      await counts(/39 working/);
      await pupil.page.reload();
      await pupil.sees("Eyes to the front");
      await teacher.press("Unfreeze screens");
      await eventually(() => pupil.board.cells(WHOLE)).toHaveLength(5);
      await expect(pupil.button("Inspect")).toBeDisabled();
    });

    await test.step("on the shared board each pupil has a number of their own", async () => {
      await teacher.press("Next: Together");
      await pupil.sees("Everyone draws one row.");
      // She sees only a part of it, which is not the middle that everyone else would have too.
      await eventually(async () => Math.abs((await pupil.board.camera()).y - 32)).toBeGreaterThan(5);
      await everyone(async (other, i) => {
        await other.isOn(2);
        await other.draw(row(i, i + 1));
      });
      const players = pupil.page.getByRole("region", { name: "Players" }).getByRole("listitem");
      await expect(players.filter({ hasText: "Pupil 37" }).locator(".population")).toHaveText("38");
      await expect(players.filter({ hasText: "Ada" }).locator(".population")).toHaveText("0");
      const spot = await pupil.board.camera();
      await pupil.page.reload();
      await eventually(() => pupil.board.camera()).toEqual(spot);
      await expect(pupil.page.getByRole("region", { name: "Chat" })).toBeHidden();
      await teacher.press("Settings");
      await flip(teacher, "Chat");
      await teacher.press("Close");
      await expect(pupil.page.getByRole("region", { name: "Chat" })).toBeVisible();
    });

    await test.step("at her own pace she goes back to her solution", async () => {
      await expect(pupil.button("All tasks")).toBeHidden();
      await flip(teacher, "Own pace");
      await pupil.press("All tasks");
      await pupil.press(/Blink/);
      await pupil.sees(BLINK.text);
      await expect(link(teacher, "Ada, solved, task 1")).toBeVisible();
    });

    await test.step("the teacher renames, removes, takes the results and deletes the class", async () => {
      await teacher.press("Pupils");
      await teacher.dialog.getByLabel("Name of pupil 39").fill("Ada L");
      await teacher.keys("Enter");
      await pupil.sees("Ada L");
      await teacher.press("Remove Ada L");
      await teacher.press("Remove");
      await pupil.sees("Your teacher removed you");
      await teacher.press("Let back in: Ada L");
      await expect(teacher.button("Remove Ada L")).toBeVisible();
      await pupil.page.reload();
      await pupil.sees("Ada L");
      await teacher.press("Close");

      await teacher.press("Results");
      await expect(teacher.dialog.getByRole("columnheader").last()).toContainText("21 of 39");
      await expect(teacher.dialog.getByRole("row", { name: /^Ada L/ })).toContainText("3 cells");
      expect(await downloaded(teacher, "Download as CSV")).toContain(`'${FORMULA}`);
      await teacher.press("Close");

      await teacher.press("Settings");
      await teacher.press("Delete the class");
      await teacher.press("Delete");
      await pupil.sees("This class is over");
      await teacher.sees("Ready-made lessons");
      await expect(teacher.page.getByText("Your classes")).toBeHidden();
    });
  } finally {
    for (const other of others) other.leave();
  }
});

function hasInk(canvas: HTMLCanvasElement): boolean {
  return !!canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
}

test("a teacher puts a lesson together, saves it, and takes its class to another device @phone", async ({
  ada: teacher,
  bob: elsewhere,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  const titles = teacher.page.locator(".lesson-steps strong");
  await teacher.page.goto("/");
  await teacher.sees("No account needed");
  await teacher.page.getByLabel("Open a pattern").setInputFiles(fileOf("rhythms.json", JSON.stringify(LESSON)));
  await expect(titles).toHaveText(["Blink", "Explore", "Together"]);
  await link(teacher, "All lessons").click();
  await openFile(teacher, "cut.json", '{"title": "Cut",\n "steps": [}');
  await expect(teacher.dialog).toContainText(/cut\.json.*line 2/is);
  await teacher.keys("Escape");
  await openFile(teacher, "odd.json", JSON.stringify({ ...LESSON, steps: [...LESSON.steps, { puzzle: "no-such" }] }));
  await expect(teacher.dialog).toContainText(/Step 4.*no-such/);
  await teacher.press("OK");
  await expect(teacher.dialog).toBeHidden();
  await teacher.audit();

  await teacher.press("New lesson");
  await teacher.page.getByLabel("Title of the lesson").fill("Ships");
  await teacher.press("Add puzzles");
  const first = teacher.dialog.locator(".choices").getByRole("button").first();
  const puzzle = await first.innerText();
  await first.click();
  await expect(teacher.dialog.locator(".picker-done")).toContainText(puzzle);
  await teacher.press("Done");
  await teacher.press("Add a free board");
  await teacher.page.getByLabel("What pupils should do").fill("Watch it go.");
  await teacher.page.getByLabel("Starts with").selectOption("Glider");
  await teacher.press("Move Explore up");
  await teacher.audit();
  await teacher.page.reload();
  await expect(titles).toHaveText(["Explore", puzzle]);

  await teacher.press("Preview Explore");
  await teacher.sees("Watch it go.");
  await eventually(() => teacher.board.colouredPixels()).toBeGreaterThan(0);
  await link(teacher, "Lesson").click();
  const file = await downloaded(teacher, "Save as a file");
  await elsewhere.page.goto("/teach");
  await openFile(elsewhere, "ships.lesson.json", file);
  await expect(elsewhere.page.locator(".lesson-steps strong")).toHaveText(["Explore", puzzle]);

  await teacher.press("Make a puzzle");
  await teacher.press("3. Words");
  await teacher.page.getByLabel("Title").fill("Block");
  await teacher.press("Try it");
  await teacher.sees("Solve your puzzle once");
  for (const [x, y] of [...row(5, 2), ...row(6, 2)]) await teacher.board.press(x, y);
  await teacher.press("Check");
  await teacher.press("Add it to your lesson");
  await expect(titles).toHaveText(["Explore", puzzle, "Block"]);

  await teacher.press("Start a class");
  await teacher.press("Get the code");
  await teacher.sees("Waiting for pupils");
  await teacher.press("See all boards");
  const wall = teacher.page.url();
  await elsewhere.page.goto(wall);
  await elsewhere.sees("This page is for the class’s teacher");
  await teacher.press("Settings");
  await teacher.press("Teach from another device");
  await teacher.press("Only copy it");
  await teacher.sees("Copied the teacher’s link");
  await teacher.press("Teach from another device");
  await teacher.press("Show it");
  await elsewhere.page.goto(await teacher.page.getByLabel("Teacher’s link", { exact: true }).inputValue());
  await elsewhere.sees("Waiting for pupils");
  expect(elsewhere.page.url()).toBe(wall);
  await elsewhere.page.goto("/teach");
  await expect(link(elsewhere, /^Ships .*0 pupils/)).toBeVisible();

  // Safari erases what scripts have stored after a week, and leaves the server's cookie.
  await teacher.page.evaluate(() => localStorage.clear());
  await teacher.page.goto("/teach");
  await link(teacher, /^Ships .*0 pupils/).click();
  await teacher.sees("Waiting for pupils");
});

test("a pupil goes on at her own pace, and takes her work to another tablet @desktop", async ({
  ada: teacher,
  arrive,
}) => {
  await teacher.page.goto("/teach");
  await openFile(
    teacher,
    "rhythms.json",
    JSON.stringify({ ...LESSON, steps: [...LESSON.steps, { puzzle: "a-cell-is-born" }] }),
  );
  await teacher.sees("4 tasks");
  await teacher.press("Start a class");
  await teacher.press("Get the code");
  const code = parseCode(await teacher.page.locator(".code").innerText());
  await teacher.press("See all boards");
  await flip(teacher, "Own pace");
  const joinAsSam = async () => {
    const pupil = await arrive(TABLET);
    await pupil.page.goto(`/c/${code}`);
    await pupil.page.getByLabel("What is your name?").fill("Sam");
    await pupil.press("Join the class");
    await pupil.sees(BLINK.text);
    return pupil;
  };

  const first = await joinAsSam();
  for (const [x, y] of row(5, 3)) await first.board.press(x, y);
  await first.press("Check");
  await first.button("Next task", first.page.getByRole("main")).tap();
  await first.sees("Find something that moves.");
  await eventually(() => first.board.cells(WHOLE)).toHaveLength(5);
  const glider = await first.board.cells(WHOLE);
  await first.press("Step");
  await eventually(() => first.board.cells(WHOLE)).not.toEqual(glider);
  await first.press("Reset");
  await eventually(() => first.board.cells(WHOLE)).toEqual(glider);
  // Aiming a stamp starts the forecast's worker, which must end with its board.
  await first.press(/^Glider, /);
  await first.board.aim(3, 3);
  await eventually(async () => first.page.workers().length).toBe(1);

  const second = await joinAsSam();
  await teacher.press("Pupils");
  await teacher.press("This is Sam on another device");
  await teacher.press("Yes, it is");
  await second.sees("Find something that moves.");
  await first.sees("What is your name?");
  await eventually(async () => first.page.workers().length).toBe(0);
  await second.press("Previous task");
  await eventually(() => second.board.cells(WHOLE)).toHaveLength(3);

  // A step on the projector would show her the answer to a prediction.
  await teacher.page.goto(`/c/${code}/projector?step=3&pupil=1`);
  await teacher.sees("Runs once the pupil has solved it");
  await expect(teacher.button("Step")).toBeHidden();
});
