import { signal } from "@preact/signals";
import { throttle } from "../common/timing";
import { type Area, locate, type Point } from "../life/geometry";
import type { ServerMessage } from "../protocol/generated";
import type { RoomClient } from "./room-client";

export const HIGHLIGHT_MS = 900;
const MOST_HIGHLIGHTS = 40;

export interface Highlight {
  readonly player: string;
  readonly area: Area;
  readonly madeAt: number;
}

/** Where the other players point, and where they have just placed cells. */
export class Presence {
  readonly cursors = signal<ReadonlyMap<string, Point>>(new Map());
  readonly highlights = signal<readonly Highlight[]>([]);

  readonly share = throttle(110, (cell: Point | undefined) => {
    const { connection, world, colour } = this.client;
    if (colour.peek()) connection.notify({ type: "cursor", ...(cell && locate(world, cell.x, cell.y)) });
  });

  constructor(private readonly client: RoomClient) {
    client.listen((message) => this.receive(message));
  }

  /** Hides each cursor until it next moves. */
  forgetCursors(): void {
    this.cursors.value = new Map();
  }

  private receive(message: ServerMessage): void {
    const isOther = (id: string) => id !== this.client.me.peek().id && this.client.player(id)?.connected;
    if (message.type === "cursors" || message.type === "players") {
      const cursors = new Map(this.cursors.peek());
      for (const { player, x, y } of message.type === "cursors" ? message.cursors : []) {
        if (typeof x === "number" && typeof y === "number") cursors.set(player, { x, y });
        else cursors.delete(player);
      }
      this.cursors.value = new Map([...cursors].filter(([id]) => isOther(id)));
    } else if (message.type === "activity" && message.area && isOther(message.player)) {
      const highlight = { player: message.player, area: message.area, madeAt: performance.now() };
      this.highlights.value = [...this.highlights.peek(), highlight].slice(-MOST_HIGHLIGHTS);
      setTimeout(() => {
        this.highlights.value = this.highlights.peek().filter((other) => other !== highlight);
      }, HIGHLIGHT_MS);
    }
  }
}
