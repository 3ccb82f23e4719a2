import { effect } from "@preact/signals";
import type { RoomClient } from "../client/room-client";
import { announce } from "../common/feedback";

/** Tells screen readers of who joins and leaves, and keeps the tab's title current. */
export function announceChanges(client: RoomClient): void {
  effect(() => {
    document.title = `${client.info.value.name} · Petri`;
  });

  let known: ReadonlyMap<string, string> | undefined;
  client.listen((message) => {
    if (message.type !== "players") return;
    const present = new Map(message.players.filter(({ connected }) => connected).map(({ id, name }) => [id, name]));
    for (const [id, name] of present) if (known && !known.has(id)) announce(`${name} joined.`);
    for (const [id, name] of known ?? []) if (!present.has(id)) announce(`${name} left.`);
    known = present;
  });
}
