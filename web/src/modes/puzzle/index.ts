import type { ModeEntry } from "../mode-entry";
import { MainWays, OtherWays } from "./ways";

export const puzzle: ModeEntry = {
  describe: ({ outcome }) => (typeof outcome?.best === "number" ? "Puzzle · solved" : "Puzzle"),
  MainWays,
  OtherWays,
  load: async () => (await import("./puzzle-mode")).createPuzzleMode,
};
