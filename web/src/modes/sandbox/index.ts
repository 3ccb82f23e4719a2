import { describeWorld } from "../../common/text";
import { readBoardFields } from "../../lobby/board-fields";
import type { ModeEntry } from "../mode-entry";
import { Fields } from "./custom-fields";
import { OtherWays } from "./ways";

export const sandbox: ModeEntry = {
  describe: describeWorld,
  OtherWays,
  custom: {
    defaultRoomName: "Sandbox",
    kinds: [
      { label: "Torus: the edges wrap", room: { topology: "torus" } },
      { label: "Walled: dead outside", room: { topology: "walled" } },
      { label: "Infinite plane", room: { topology: "plane" } },
    ],
    Fields,
    readFields: readBoardFields,
  },
  load: async () => (await import("./sandbox-mode")).createSandboxMode,
};
