import { effect } from "@preact/signals";
import { announce } from "./feedback";
import type { Session } from "./session";

/** Tells screen readers of the changes that others cause, and keeps the tab's title current. */
export function narrate(session: Session): void {
  effect(() => {
    document.title = `${session.room.value.name} · Petri`;
  });
  session.running.subscribe((running) => {
    if (!session.phase.peek()) announce(running ? "Running." : "Paused.");
  });
  let known: ReadonlyMap<string, string> | undefined;
  session.listen((message) => {
    if (message.type !== "players") return;
    const present = new Map(message.players.filter(({ connected }) => connected).map(({ id, name }) => [id, name]));
    for (const [id, name] of present) if (known && !known.has(id)) announce(`${name} joined.`);
    for (const [id, name] of known ?? []) if (!present.has(id)) announce(`${name} left.`);
    known = present;
  });
}
