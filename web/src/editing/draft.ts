import { type Signal, signal } from "@preact/signals";
import type { RoomClient } from "../client/room-client";
import { Stored } from "../common/storage";
import { CellSet } from "../life/cell-set";
import type { Cell } from "../life/geometry";

/** The cells that a player has drawn and not yet placed. They outlast a reload of the tab. */
export function savedDraft({ id, world, me }: RoomClient): Signal<CellSet> {
  // A duplicated tab gets a copy of this storage, but is another player.
  const stored = new Stored<readonly Cell[]>(`draft.${id}.${me.peek().id}`, [], "sessionStorage");
  const draft = signal(new CellSet(world).changed(stored.read()));
  draft.subscribe(({ cells }) => stored.write(cells) || stored.write([]));
  return draft;
}
