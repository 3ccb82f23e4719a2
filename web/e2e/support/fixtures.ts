import { type BrowserContext, type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { Server } from "./server";
import { SlowProxy } from "./slow-proxy";
import { Visitor } from "./visitor";

interface TestFixtures {
  /**
   * Opens a browser of its own on the project's device, or with `beside` another tab of that visitor's.
   * With `through: slowProxy`, the browser reaches the server over that slow network.
   */
  arrive: (options?: BrowserContextOptions & { beside?: Visitor; through?: SlowProxy }) => Promise<Visitor>;
  ada: Visitor;
  bob: Visitor;
  /** The console errors that a test provokes on purpose. Any other fails it. */
  expectedErrors: RegExp[];
}

interface WorkerFixtures {
  javaOptions: readonly string[];
  defaultLimits: boolean;
  server: Server;
  slowProxy: SlowProxy;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  // No test runs long enough to repay the optimising compiler, or the server's warm-up.
  javaOptions: [
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dpetri.noWarmUp=true"],
    { scope: "worker", option: true },
  ],
  defaultLimits: [false, { scope: "worker", option: true }],
  server: [
    async ({ javaOptions, defaultLimits }, use) => {
      const server = new Server(javaOptions);
      if (defaultLimits) server.limits = [];
      await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: "worker", timeout: 90_000 },
  ],
  slowProxy: [
    async ({ server }, use) => {
      const proxy = new SlowProxy(server.port);
      await proxy.start();
      await use(proxy);
      await proxy.dispose();
    },
    { scope: "worker" },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  expectedErrors: ({}, use) => use([]),
  arrive: async ({ browser, server, hasTouch, expectedErrors }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    const open = async (port: number, options: BrowserContextOptions) => {
      // Not being localhost, this name is no secure context, just like a teacher's laptop on the school's network.
      const context = await browser.newContext({
        baseURL: `http://petri.test:${port}`,
        reducedMotion: "reduce",
        ...options,
      });
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(error.error().stack || error.error().message));
      contexts.push(context);
      return context;
    };
    await use(async ({ beside, through = server, ...options } = {}) => {
      const context = beside?.page.context() ?? (await open(through.port, options));
      return new Visitor(await context.newPage(), beside?.touch ?? options.hasTouch ?? hasTouch);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)))).toEqual([]);
  },
  ada: async ({ arrive }, use) => use(await arrive()),
  bob: async ({ arrive }, use) => use(await arrive()),
});

/** Polls briskly, since most waits here are for a single frame. */
export function eventually<T>(read: () => Promise<T>) {
  return expect.poll(read, { intervals: [20, 40, 80, 160] });
}

/** A board that a phone shows whole, with cells that a finger can hit. */
export const SMALL = { x: 0, y: 0, width: 22, height: 22 };
export const SMALL_ROOM = { width: SMALL.width, height: SMALL.height };
/** A rule under which nothing changes, so that a running board can be compared cell for cell. */
export const STILL_RULE = "B/S012345678";
export const GLIDER_RLE = "x = 3, y = 3\nbo$2bo$3o!";
