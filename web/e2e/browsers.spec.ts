import { expect, type Page } from "@playwright/test";
import { BROWSERS_IN_WORDS } from "../tools/browsers/oldest";
import { lackingIn } from "../tools/browsers/support";
import { eventually, GLIDER_RLE, SMALL, SMALL_ROOM, test } from "./support/fixtures";

/** Takes from the page each class and member that one of the oldest browsers lacks, so its libraries are tried too. */
async function makeOld(page: Page): Promise<void> {
  const paths = ["api", "javascript.builtins"].flatMap((root) =>
    lackingIn(root).map((feature) => feature.slice(root.length + 1).replace(/_static$/, "")),
  );
  await page.addInitScript((paths) => {
    const globals: Record<string, { prototype?: object }> = Object.create(window);
    globals.TypedArray = Object.getPrototypeOf(Uint8Array);
    // The tests' own tools need these.
    const kept = /^(OffscreenCanvas|Iterator|Symbol)/;
    for (const [owner = "", member, detail] of paths
      .filter((path) => !kept.test(path))
      .map((path) => path.split("."))) {
      const holders = member ? [owner === "Window" ? window : globals[owner], globals[owner]?.prototype] : [window];
      if (!detail) for (const holder of holders) Reflect.deleteProperty(holder ?? {}, member ?? owner);
    }
  }, paths);
}

function block(page: Page, names: string[]): Promise<unknown> {
  return page.addInitScript((names) => {
    const get = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
    for (const name of names) Object.defineProperty(window, name, { get });
  }, names);
}

/** Lets the page write to the clipboard only while it handles a press, as Safari does. */
function allowCopyingOnlyInGestures(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    const inGesture = () => window.event?.isTrusted && /^(click|keydown)$/.test(window.event.type);
    const guard = (holder: object | undefined, name: string, refuse: () => unknown) => {
      const original = Reflect.get(holder ?? {}, name);
      Reflect.set(holder ?? {}, name, (...given: unknown[]) =>
        inGesture() ? original.apply(holder, given) : refuse(),
      );
    };
    guard(document, "execCommand", () => false);
    for (const name of ["write", "writeText"]) guard(navigator.clipboard, name, () => Promise.reject(new Error("No")));
  });
}

test("a room works in an old browser that blocks storage and workers @desktop", async ({ server, ada, bob }) => {
  await Promise.all([makeOld(ada.page), makeOld(bob.page)]);
  await block(ada.page, ["localStorage", "sessionStorage", "BroadcastChannel"]);
  await block(bob.page, ["localStorage", "sessionStorage", "BroadcastChannel", "Worker"]);
  await ada.page.goto("/");
  await ada.sees("No account needed");
  expect(await ada.page.evaluate(() => ["toSorted" in [], "roundRect" in new Path2D()])).toEqual([false, false]);
  const room = await server.createRoom(SMALL_ROOM);
  await ada.host(room);
  await ada.sees("a reload forgets that you are the host");
  await bob.join(room, { as: "spectator" });

  await ada.stamp("Glider", 5, 5);
  await ada.keys("s", "s");

  await expect(bob.page.getByTestId("generation")).toHaveText("2");
  const cells = await server.cells(room.id, SMALL);
  for (const { board } of [ada, bob]) await eventually(() => board.cells(SMALL)).toEqual(cells);

  await bob.join(room);
  await bob.stamp("Glider", 15, 15);
  await eventually(() => server.cells(room.id, SMALL)).toHaveLength(10);
  await bob.page.getByRole("slider", { name: "Timeline" }).fill("0");
  await expect(bob.page.getByTestId("generation")).toHaveText("0");
});

test("a tab whose scripts an upgrade has taken away plays on, and says to reload @desktop", async ({
  server,
  ada,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  // No pause between two tries ends, however slow the machine is.
  await ada.page.addInitScript(() => {
    performance.now = () => 1;
  });
  const asked: string[] = [];
  await ada.page.route(/\.worker-|make-puzzle/, (route) => {
    asked.push(route.request().url());
    return route.fulfill({ status: 404 });
  });
  const tries = (script: string) => asked.filter((url) => url.includes(script)).length;
  const room = await server.createRoom(SMALL_ROOM);
  await ada.host(room);

  await ada.stamp("Glider", 5, 5);
  await ada.sees("The forecast could not be loaded. Petri may have been updated: reload the page.");
  await ada.place(15, 15);
  await eventually(() => server.cells(room.id, SMALL)).toHaveLength(10);
  await ada.keys("s", "s", "s");
  await expect(ada.page.getByTestId("generation")).toHaveText("3");
  for (const generation of ["2", "1", "0"]) {
    await ada.page.getByRole("slider", { name: "Timeline" }).press("ArrowLeft");
    await expect(ada.page.getByTestId("generation")).toHaveText(generation);
  }
  expect(tries("forecast.worker")).toBe(1);
  // The live board and the past have one each.
  expect(tries("stepping.worker")).toBeLessThanOrEqual(2);

  for (const button of ["Menu", "Make a puzzle"]) await ada.press(button);
  await ada.sees("The puzzle maker could not be loaded.");
});

test("the page says why it cannot start @desktop", async ({ server, ada, arrive, expectedErrors }) => {
  expectedErrors.push(/net::ERR_FAILED|Failed to fetch dynamically|Unable to preload|Out of order|An extension's/);
  const path = `/r/${(await server.createRoom(SMALL_ROOM)).id}`;
  const notice = ada.page.locator("#start");
  await ada.page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => document.body.append(document.createElement("some-extension"))),
  );

  for (const lost of [/\.css$/, /\/index-.*\.js/, /\/room-.*\.js/]) {
    await ada.page.route(lost, (route) => route.abort());
    await ada.page.goto(path);
    await expect(notice).toContainText("A part of the page could not be loaded");
    await ada.page.unroute(lost);
  }
  await ada.audit();
  await ada.press("Try again");
  await ada.board.camera();

  await test.step("an error that stops nothing is not left on the screen", async () => {
    await ada.page.addInitScript(() =>
      addEventListener("DOMContentLoaded", () => reportError(new Error("An extension's"))),
    );
    await ada.page.reload();
    await ada.board.camera();
    await expect(notice).toHaveCount(0);
  });
  await test.step("an error after the server's welcome", async () => {
    const { page } = await arrive();
    await page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext =
        DataView.prototype.getUint8 =
        window.requestAnimationFrame =
          () => {
            throw new Error("Out of order");
          };
    });
    await page.goto(path);
    await expect(page.getByRole("alert")).toContainText(/while the page was starting.*Out of order/);
  });
  await test.step("a browser that is too old", async () => {
    await ada.page.addInitScript(() => Reflect.deleteProperty(window, "HTMLDialogElement"));
    await ada.page.reload();
    await ada.sees("This browser is too old");
    await ada.sees(BROWSERS_IN_WORDS);
  });
  await test.step("no script", async () => {
    const { page } = await arrive({ javaScriptEnabled: false });
    await page.goto(path);
    await expect(page.locator("noscript p")).toBeVisible();
  });
});

test("every copy is written within a press @desktop", async ({ server, arrive }) => {
  const room = await server.createRoom({ ...SMALL_ROOM, rle: GLIDER_RLE });
  for (const secure of [true, false]) {
    const ada = await arrive(secure ? { baseURL: server.url, permissions: ["clipboard-read", "clipboard-write"] } : {});
    await allowCopyingOnlyInGestures(ada.page);
    await ada.host(room);

    await ada.keys("Control+c");
    if (!secure) {
      await ada.sees("needs one more press");
      await ada.press("Copy");
    }
    await ada.sees("Copied the board");
    expect(await ada.clipboard()).toContain("3o!");

    await ada.press("Invite");
    await ada.press("Copy invite link");
    await ada.sees("Copied the invite link");
    expect(await ada.clipboard()).toContain(`/r/${room.id}`);
  }
});
