import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { generateName } from "../../src/common/text";
import { fromRuns } from "../../src/life/rle";
import { parseCode } from "../../src/protocol/code";
import { PHONE } from "../support/devices";
import { eventually, test } from "../support/fixtures";
import { ScriptedPupil } from "../support/scripted-pupil";
import type { Visitor } from "../support/visitor";

const LAPTOP = {
  viewport: { width: 1280, height: 760 },
  deviceScaleFactor: 1.5,
  reducedMotion: "no-preference",
} as const;

function save({ page }: Visitor, name: string): Promise<Buffer> {
  return page.screenshot({ path: fileURLToPath(new URL(`../../../docs/images/${name}.png`, import.meta.url)) });
}

async function say({ page }: Visitor, text: string): Promise<void> {
  await page.getByPlaceholder("Say to everyone").fill(text);
  await page.keyboard.press("Enter");
}

test("three players' colours collide", async ({ server, arrive }) => {
  const room = await server.createRoom({ name: "Friday colonies", width: 112, height: 76, rate: 30 });
  const blue = await (await arrive({ ...LAPTOP, colorScheme: "dark" })).host(room);
  const orange = await (await arrive({ viewport: LAPTOP.viewport })).join(room);
  const green = await (await arrive({ viewport: LAPTOP.viewport })).join(room);
  const colonies = [
    {
      player: blue,
      seeds: [
        [22, 40],
        [44, 34],
        [30, 58],
        [12, 26],
        [46, 20],
      ],
    },
    {
      player: orange,
      seeds: [
        [78, 22],
        [94, 36],
        [66, 12],
        [96, 14],
        [68, 34],
      ],
    },
    {
      player: green,
      seeds: [
        [58, 54],
        [76, 62],
        [92, 58],
        [46, 66],
        [80, 46],
      ],
    },
  ];
  await blue.stamp("Gosper glider gun", 22, 7);
  for (const { player, seeds } of colonies) {
    for (const [i, [x = 0, y = 0]] of seeds.entries()) await player.stamp(i % 2 ? "R-pentomino" : "Acorn", x, y);
    await player.press("Draw");
  }
  await eventually(() => server.room(room.id)).toMatchObject({ edit: room.edit + 16 });

  for (let generation = 1; generation <= 110; generation++) await blue.keys("s");
  await expect(blue.page.getByTestId("generation")).toHaveText("110");
  await say(orange, "Who put acorns next to mine?");
  await say(green, "Wait until my gliders arrive");
  await orange.board.aim(84, 29);
  await green.board.aim(60, 66);
  await eventually(() => blue.board.overlaid({ x: 60, y: 66, width: 4, height: 4 })).toBeGreaterThan(0);
  await blue.board.element.blur();
  await blue.page.mouse.move(600, 20);
  await save(blue, "room");
});

test("a phone plans a round", async ({ server, arrive }) => {
  const room = await server.createRoom({ mode: "match", name: "Bot match" });
  const player = await (await arrive({ ...PHONE, deviceScaleFactor: 1, colorScheme: "light" })).join(room, {
    hostToken: room.hostToken,
    bot: "medium",
  });
  await player.stamp("Lightweight spaceship", 28, 24);
  await player.stamp("Lightweight spaceship", 24, 46);
  await player.press(/^Glider, /);
  await player.board.aim(20, 28);
  await eventually(() => player.board.overlaid({ x: 26, y: 34, width: 4, height: 4 })).toBeGreaterThan(0);
  await save(player, "match");
});

/** Four still lifes, and then three tries that are none. */
const ANSWERS = ["2o$2o", "b2o$o2bo$b2o", "2o$obo$bo", "b2o$o2bo$bobo$2bo", "3o$obo", "2o$bo$b2o", "4o"];

test("a wall of 40 pupils", async ({ server, arrive }) => {
  const teacher = await arrive({ ...LAPTOP, deviceScaleFactor: 1, colorScheme: "light" });
  await teacher.page.goto("/teach");
  await teacher.button("Start a class").first().click();
  await teacher.dialog.getByRole("textbox").fill("8B: Emergence");
  await teacher.press("Get the code");
  const code = parseCode(await teacher.page.locator(".code").innerText()) ?? "";
  await teacher.press("See all boards");
  await teacher.press(/Stand still/);
  await teacher.press("Move everyone here");
  await teacher.sees("0 of 3 min");

  const names = new Set<string>();
  while (names.size < 40) names.add(generateName());
  const pupils = [...names].map((name) => new ScriptedPupil(server, code, name));
  const work = async (pupil: ScriptedPupil, i: number) => {
    await pupil.join();
    await pupil.isOn(4);
    const { cells } = fromRuns(ANSWERS[i % ANSWERS.length] ?? "", { width: 4, height: 4 }, 8);
    await pupil.draw(cells.map(([x, y]) => [x + 1 + (i % 3), y + 1 + (i % 4)]));
    await pupil.send({ type: "submit" });
    if (i % 14 === 5) await pupil.change({ asking: true });
  };
  await Promise.all(pupils.map(work));
  await teacher.sees("3 asking for help");
  // The thumbnails follow the marks.
  await teacher.page.waitForTimeout(3000);
  await save(teacher, "wall");
  for (const pupil of pupils) pupil.leave();
});
