import type { ModeEntry } from "../mode-entry";
import { Fields, readFields } from "./listing/custom-fields";
import { describeRoom } from "./listing/describe-room";
import { MainWays } from "./listing/ways";

export const match: ModeEntry = {
  describe: describeRoom,
  MainWays,
  custom: {
    defaultRoomName: "Match",
    kinds: [2, 3, 4].map((teams) => ({ label: `Match for ${teams} teams`, room: { mode: "match", teams } })),
    Fields,
    readFields,
  },
  load: async () => (await import("./match-mode")).createMatchMode,
};
