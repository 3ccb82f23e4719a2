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
  // A test runs on the device that its tag names. One without a tag runs on the phone, and with --full on both.
  projects: [
    {
      name: "desktop",
      ...(process.env.PETRI_FULL === "true" ? { grepInvert: /@phone/ } : { grep: /@desktop/ }),
      use: { ...DESKTOP, colorScheme: "light" },
    },
    { name: "phone", grepInvert: /@desktop/, use: { ...PHONE, colorScheme: "dark" } },
  ],
});
