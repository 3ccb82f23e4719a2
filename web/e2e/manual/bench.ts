import type { Page } from "@playwright/test";
import { test } from "../support/fixtures";

const SECONDS = 4;
const SCREENS = [
  { name: "1440×900", viewport: { width: 1440, height: 900 }, deviceScaleFactor: 1 },
  { name: "390×844 at 3×", viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
];

/** Counts the animation frames in which the board was painted, and the generations that went by. */
async function measure(page: Page): Promise<string> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable");
  const cpuSeconds = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? 0;
  const before = await cpuSeconds();
  const { paints, generations } = await page.locator("#board").evaluate(async (canvas: HTMLCanvasElement, seconds) => {
    const generation = () =>
      Number(document.querySelector("[data-testid=generation]")?.textContent?.replaceAll(",", ""));
    const context = canvas.getContext("2d");
    let [painted, paints] = [false, 0];
    if (context) {
      context.drawImage = new Proxy(context.drawImage, {
        apply(_draw, target, parameters) {
          painted = true;
          Reflect.apply(CanvasRenderingContext2D.prototype.drawImage, target, parameters);
        },
      });
    }
    const [first, end] = [generation(), performance.now() + 1000 * seconds];
    while ((await new Promise(requestAnimationFrame)) < end) {
      if (painted) paints++;
      painted = false;
      // Panning gives each frame something to paint, also when two generations fall into the one before.
      canvas.dispatchEvent(new WheelEvent("wheel", { deltaX: 1 }));
    }
    return { paints, generations: generation() - first };
  }, SECONDS);
  const cpuMs = (1000 * ((await cpuSeconds()) - before)) / paints;
  return `${(paints / SECONDS).toFixed(1)} frames/s, ${(generations / SECONDS).toFixed(0)} generations/s, ${cpuMs.toFixed(1)} ms of the main thread a frame`;
}

for (const { name, ...screen } of SCREENS) {
  test(`frame rate on a 512×512 soup, ${name}`, async ({ server, arrive }) => {
    const ada = await arrive({ ...screen, reducedMotion: "no-preference" });
    await ada.join(await server.createRoom({ width: 512, height: 512, rate: 60 }));
    await ada.keys("3");
    await ada.sees("You scattered cells.");
    await ada.keys(...Array(8).fill("-"), "+", "r");
    await measure(ada.page);
    console.log(`${name}, whole board: ${await measure(ada.page)}`);
    while ((await ada.board.camera()).zoom < 8) await ada.keys("+");
    console.log(`${name}, close up:    ${await measure(ada.page)}`);
  });
}

test("size of a first load", async ({ server, arrive }) => {
  for (const path of ["/", `/r/${(await server.createRoom()).id}`]) {
    const { page } = await arrive();
    await page.goto(path, { waitUntil: "networkidle" });
    const bytes = await page.evaluate(() =>
      performance
        .getEntries()
        .reduce((sum, entry) => sum + (entry instanceof PerformanceResourceTiming ? entry.transferSize : 0), 0),
    );
    console.log(`${path === "/" ? "Lobby" : "Room"}: ${(bytes / 1000).toFixed(0)} KB`);
  }
});
