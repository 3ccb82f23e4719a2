import { defineConfig } from "@playwright/test";
import { DESKTOP, launchOptions } from "../support/devices";

/** For what only `scripts/test --full` runs: other browsers, a network of several hosts, the archive and the build. */
export default defineConfig({
  testMatch: "*.full.ts",
  outputDir: "../../test-results",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, actionTimeout: 30_000, ...DESKTOP },
});
