import { defineConfig } from "vitest/config";
import { BUILD_TARGETS } from "./tools/browsers/oldest.ts";
import { chunkName } from "./tools/chunks.ts";
import { directIcons } from "./tools/direct-icons-plugin.ts";
import { startGuard } from "./tools/start-guard-plugin.ts";

const server = "http://127.0.0.1:7070";

export default defineConfig({
  // The server names its own path in the page's <base>.
  base: "./",
  plugins: [startGuard(), directIcons()],
  // The Content-Security-Policy allows no data: fonts or scripts, so every asset stays a file.
  build: {
    target: BUILD_TARGETS,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: chunkName, debugName: "first load" }],
        },
      },
    },
  },
  server: { proxy: { "/api": { target: server, changeOrigin: false }, "/ws": { target: server, ws: true } } },
  test: {
    maxWorkers: 1,
    isolate: false,
    testTimeout: 30_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["{src,tools}/**/*.test.ts"] } },
      { extends: true, test: { name: "lint", include: ["tools/**/*.lint.ts"], testTimeout: 120_000 } },
    ],
  },
});
