import { defineConfig } from "@playwright/test";
import { launchOptions } from "../support/devices";

/** For what is run by hand: `npm run bench` and `npm run screenshots`. */
export default defineConfig({
  testMatch: ["bench.ts", "screenshots.ts"],
  outputDir: "../../test-results",
  workers: 1,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions },
});
