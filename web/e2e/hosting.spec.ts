import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { test as base, eventually, GLIDER_RLE, SMALL, SMALL_ROOM } from "./support/fixtures";
import { freePort, Nginx } from "./support/nginx";
import { requirePrograms } from "./support/programs";
import { Server } from "./support/server";

/** A community's server: under a path, behind the manual's nginx. */
interface Site {
  readonly server: Server;
  /** What a browser needs to reach it. */
  readonly browser: { baseURL: string; ignoreHTTPSErrors: true };
}

const ADMIN_TOKEN = "the-operators-own-token";
const FLAGS = [
  "--admin-token",
  ADMIN_TOKEN,
  "--server-name",
  "Life <Club>",
  "--rules-url",
  "https://example.org/rules",
  "--embed-origin",
  "http://127.0.0.1:*",
];

const test = base.extend<object, { site: Site }>({
  site: [
    async ({ javaOptions }, use) => {
      requirePrograms("nginx", "openssl");
      const port = await freePort();
      const baseURL = `https://petri.test:${port}/life/`;
      const server = new Server(javaOptions, ["--public-url", baseURL, ...FLAGS], "/life");
      const nginx = new Nginx();
      await server.start();
      await nginx.start(port, server.port);
      await use({ server, browser: { baseURL, ignoreHTTPSErrors: true } });
      await Promise.all([nginx.dispose(), server.dispose()]);
    },
    { scope: "worker", timeout: 90_000 },
  ],
});

async function asOperator({ server }: Site, method: string, path: string, body: object): Promise<void> {
  const headers = { Authorization: `Bearer ${ADMIN_TOKEN}` };
  const response = await fetch(`${server.url}/api/admin/${path}`, { method, headers, body: JSON.stringify(body) });
  expect(response.ok).toBe(true);
}

test("behind nginx, no request or link leaves the server's path @desktop", async ({ site, arrive }) => {
  const { baseURL } = site.browser;
  const [ada, bob] = [await arrive(site.browser), await arrive(site.browser)];
  const requested: string[] = [];
  for (const { page } of [ada, bob]) page.context().on("request", (request) => requested.push(request.url()));
  const room = await site.server.createRoom({ ...SMALL_ROOM, rle: GLIDER_RLE });

  await ada.page.goto("./");
  await ada.page.getByLabel("Room or class code").fill(room.id);
  await ada.press("Join");
  await ada.press("Invite");
  await ada.sees(baseURL.slice("https://".length, -1));
  await expect(ada.page.getByLabel("Invite link", { exact: true })).toHaveValue(`${baseURL}r/${room.id}`);
  await ada.press("Close");
  await bob.join(room, { as: "spectator" });
  await ada.keys("s");
  await expect(bob.page.getByTestId("generation")).toHaveText("1");
  await eventually(() => bob.board.cells(SMALL)).toEqual(await site.server.cells(room.id, SMALL));
  expect(requested.filter((url) => url.includes("stepping.worker"))).not.toEqual([]);

  // Only the cookie still knows the name.
  const name = await ada.name();
  await ada.page.evaluate(() => localStorage.clear());
  await ada.page.getByRole("link", { name: "Life <Club>: all rooms" }).click();
  await expect(ada.page).toHaveURL(baseURL);
  await ada.sees(name);
  for (const path of ["learn", "make", "teach", "admin"]) {
    await ada.page.goto(path);
    await expect(ada.page).toHaveTitle(/ · Life <Club>$/);
    const links = await ada.page.locator("a[href]").evaluateAll((all) => all.map((link) => String(link)));
    requested.push(...links);
  }
  expect(requested.filter((url) => !url.startsWith(baseURL))).toEqual([]);
});

test("the operator acts on a report @phone", async ({ site, arrive, expectedErrors }) => {
  expectedErrors.push(/status of 403/);
  const [host, player, operator] = [await arrive(site.browser), await arrive(site.browser), await arrive(site.browser)];
  const room = await site.server.createRoom({ ...SMALL_ROOM, name: "<b>Rude</b>", listed: true, rle: GLIDER_RLE });
  await Promise.all([host.host(room), player.join(room), operator.page.goto("admin")]);
  await host.rename("Troll");
  await player.press(/^Players/);
  await player.press("Report");
  await player.page.getByLabel("What is wrong").fill("Look at <i>that</i> name");
  // A quick tap would count as the second of a double one, as this button is just where the last one was.
  await player.button("Send report").press("Enter");
  await player.sees("The operator has your report.");

  await operator.page.getByLabel("Admin token").fill("a-wrong-guess");
  await operator.press("Sign in");
  await operator.sees("not this server's admin token");
  await operator.page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await operator.press("Sign in");
  await operator.sees("Look at <i>that</i> name");
  await expect(operator.page.getByRole("alert")).toHaveCount(0);
  await expect(operator.button("Reports 1")).toBeVisible();
  await expect(operator.page.getByRole("listitem").filter({ hasText: /^Troll host/ })).toBeVisible();
  await expect(operator.page.getByText("host", { exact: true })).toHaveCount(1);
  await operator.page.setViewportSize({ width: 320, height: 568 });
  expect(await operator.page.getByText("Life <Club>").evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  await operator.audit();
  await operator.press("Unlist");
  await operator.press("Allow listing");
  await expect(operator.button("Forbid listing").or(operator.button("Unlist"))).toBeVisible();
  // Renaming must keep a ruling that this page has not seen.
  await asOperator(site, "PUT", `rooms/${room.id}/ruling`, { listable: false });
  await operator.press("Rename");
  await operator.page.getByLabel("Room name").fill("Dish");
  await operator.press("Rename");
  await operator.sees("since renamed “Dish”");
  await expect(operator.button("Allow listing")).toBeVisible();
  await host.press("Host");
  await host.sees("Only the operator can rename this room.");
  await expect(host.page.getByLabel("List in the lobby")).toBeHidden();

  await operator.press("Ban Troll");
  await operator.press("Ban both");
  await host.page.getByRole("heading", { name: /barred|another name/ }).waitFor();
  await operator.sees("You can lift it under Bans.");
  await operator.button("Dismiss").press("Enter");
  await operator.sees("No reports.");
  await expect(operator.page.getByRole("main")).toBeFocused();
  await host.page.goto("./");
  await host.press("Find a match");
  await expect(host.dialog.getByRole("alert")).toContainText("barred");
  await expect(host.page.getByRole("timer")).toBeHidden();
  await operator.press("Bans");
  await operator.page.reload();
  await operator.press("Lift the ban on the person Troll");
  await expect(operator.page.getByRole("listitem")).toHaveCount(1);
  await expect(operator.page.getByRole("listitem")).toBeFocused();
  await host.page.goto(`r/${room.id}`);
  await host.page.getByLabel("Your name").fill("Reformed");
  await host.page.keyboard.press("Enter");
  expect(await host.name()).toBe("Reformed");

  await operator.press("Rooms");
  await operator.page.getByRole("searchbox").fill(player.page.url());
  await expect(operator.page.getByRole("listitem")).toHaveCount(1);
  await operator.press("Delete");
  await operator.press("Delete");
  await player.sees("This room has been deleted");

  // The thirteenth ban is alone on its page.
  for (let i = 0; i < 12; i++) await asOperator(site, "POST", "bans", { name: `Pest ${i}` });
  await operator.press("Bans");
  await operator.press("Next page");
  await operator.press("Lift the ban on the name Troll");
  await expect(operator.page.getByRole("listitem")).toHaveCount(12);
});

test("the operator finds a damaged room by its code, and deletes it @phone", async ({
  site,
  arrive,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 500/);
  const room = await site.server.createRoom({ ...SMALL_ROOM, name: "Fragile" });
  await site.server.damage('"Fragile"');
  const operator = await arrive(site.browser);
  await operator.page.goto("admin");
  await operator.page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await operator.press("Sign in");
  await operator.press("Rooms");

  await operator.page.getByLabel("Search rooms").fill("fragile");
  await operator.sees("Only damaged rooms are here.");
  await operator.audit();
  await operator.page.getByLabel("Search rooms").fill(room.id);
  await operator.sees(/The stored data of room .* is damaged/);
  await operator.press("Delete");
  await operator.dialog.getByRole("button", { name: "Delete" }).press("Enter");
  await operator.sees("No rooms match.");

  // A last page that has just lost its only room is empty too, until the page before it has loaded.
  for (let i = 0; i < 13; i++) await site.server.createRoom({ ...SMALL_ROOM, name: `Spare ${i}` });
  await operator.page.getByLabel("Search rooms").fill("spare");
  await operator.press("Next page");
  await expect(operator.page.getByRole("listitem")).toHaveCount(1);
  const firstPage = /admin\/rooms\?.*offset=0/;
  await operator.page.route(firstPage, () => {});
  const turnedBack = operator.page.waitForRequest(firstPage);
  await operator.press("Delete");
  await operator.dialog.getByRole("button", { name: "Delete" }).press("Enter");
  await turnedBack;
  await expect(operator.page.getByRole("listitem")).toHaveCount(0);
});

test("a room is shared as a GIF, and as an embed that only watches @desktop", async ({
  site,
  arrive,
  expectedErrors,
}) => {
  expectedErrors.push(/frame-ancestors/);
  const ada = await arrive(site.browser);
  const room = await site.server.createRoom({ ...SMALL_ROOM, name: 'A "dish"', rle: GLIDER_RLE });
  await ada.host(room);
  await ada.keys("s", "s", "s", "s");
  await expect(ada.page.getByTestId("generation")).toHaveText("4");
  for (const button of ["Menu", "Export", "Animated GIF", "Make the GIF"]) await ada.press(button);
  await ada.sees("Generations 0 to 4 in 5 frames");
  await expect(ada.page.getByAltText("The animation")).toHaveJSProperty("naturalWidth", 462);
  const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.press("Download")]);
  expect(readFileSync(await download.path(), "latin1")).toMatch(/^GIF89a/);
  await ada.page.getByLabel("To generation").fill("3");
  await expect(ada.button("Download")).toBeHidden();
  await ada.press("Close");

  await ada.press("Invite");
  const code = await ada.page.getByLabel("Embed code", { exact: true }).inputValue();
  await ada.press("Close");
  const tricks = `<iframe title="Room" src="${site.browser.baseURL}r/${room.id}"></iframe>`;
  const blog = createServer((_, response) =>
    response
      .setHeader("Content-Type", "text/html")
      .end(code.replace('" title', `#host=${room.hostToken}" title`) + tricks),
  );
  const port = await freePort();
  await once(blog.listen(port, "127.0.0.1"), "listening");
  try {
    const { page } = await arrive({ beside: ada });
    const hellos: object[] = [];
    page.on("websocket", (socket) =>
      socket.once("framesent", ({ payload }) => hellos.push(JSON.parse(String(payload)))),
    );
    const refusal = (text: string) =>
      page.waitForEvent("console", (message) => message.text().includes(`frame-ancestors ${text}`));
    await Promise.all([refusal("'none'"), page.goto(`http://127.0.0.1:${port}`)]);
    const embed = page.getByTitle('A "dish"').contentFrame();
    await ada.keys("s");
    await expect(embed.getByTestId("generation")).toHaveText("5");
    await expect(embed.getByRole("status")).toHaveText("Paused");
    await expect(embed.getByRole("button")).toHaveCount(0);
    expect(hellos).toEqual([{ type: "hello", protocol: 1, name: "Viewer", role: "spectator", frames: "none" }]);
    await Promise.all([refusal("http://127.0.0.1:*"), page.goto(`http://petri.test:${port}`)]);
  } finally {
    blog.close();
  }
});
