import { defineConfig } from "@playwright/test";
import { DESKTOP, launchOptions, PHONE } from "./e2e/support/devices";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: { launchOptions, actionTimeout: 20_000 },
  // A test runs on both devices, and so in both themes, unless a tag names one.
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { ...DESKTOP, colorScheme: "light" } },
    { name: "phone", grepInvert: /@desktop/, use: { ...PHONE, colorScheme: "dark" } },
  ],
});
