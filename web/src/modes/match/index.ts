import type { ModeEntry } from "../mode-entry";
import { Fields, readFields } from "./custom-fields";
import { Presets } from "./presets";

export const match: ModeEntry = {
  defaultRoomName: "Match",
  describe: ({ phase }) => `Match · ${phase}`,
  Presets,
  kinds: [2, 3, 4].map((teams) => ({ label: `Match for ${teams} teams`, room: { mode: "match", teams } })),
  Fields,
  readFields,
  load: async () => (await import("./match-mode")).createMatchMode,
};
