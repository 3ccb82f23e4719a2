import type { ModeListing } from "../lobby/mode-listing";
import type { CreateMode } from "../room/mode";

/** What a mode's folder exports from its `index.ts`. */
export interface ModeEntry extends ModeListing {
  /** Imports the code for the mode's rooms, which the lobby then need not download. */
  load(): Promise<CreateMode>;
}
