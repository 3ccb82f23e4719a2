import type { ModeKind } from "../protocol/generated";
import type { CreateMode } from "../room/mode";
import { match } from "./match";
import type { ModeEntry } from "./mode-entry";
import { sandbox } from "./sandbox";

export const MODES: Readonly<Record<ModeKind, ModeEntry>> = { sandbox, match };

/** Loads every mode, since a room's mode is known only from its welcome, which the next messages follow at once. */
export async function loadModes(): Promise<CreateMode> {
  const loading = Object.entries(MODES).map(async ([name, { load }]) => [name, await load()] as const);
  const loaded = Object.fromEntries(await Promise.all(loading)) as Record<ModeKind, CreateMode>;
  return (client) => loaded[client.info.peek().mode](client);
}
