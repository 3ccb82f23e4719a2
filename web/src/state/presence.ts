import { signal } from "@preact/signals";
import { type Area, locate, type Point } from "../life/geometry";
import type { ServerMessage } from "../protocol/messages";
import { throttle } from "./pacing";
import type { Session } from "./session";

export const MARK_MS = 900;
const MOST_MARKS = 40;

export interface Mark {
  readonly player: string;
  readonly area: Area;
  readonly madeAt: number;
}

/** Where the other players point, and where they have just placed cells. */
export class Presence {
  readonly cursors = signal<ReadonlyMap<string, Point>>(new Map());
  readonly marks = signal<readonly Mark[]>([]);

  readonly share = throttle(110, (cell: Point | undefined) => {
    const { connection, world, colour } = this.session;
    if (colour.peek()) connection.tell({ type: "cursor", ...(cell && locate(world, cell.x, cell.y)) });
  });

  constructor(private readonly session: Session) {
    session.listen((message) => this.receive(message));
    // While planning, no word comes of the other teams' cursors, so their last places would stay on screen.
    session.phase.subscribe(() => {
      this.cursors.value = new Map();
    });
  }

  private receive(message: ServerMessage): void {
    const isOther = (id: string) => id !== this.session.me.peek().id && this.session.player(id)?.connected;
    if (message.type === "cursors" || message.type === "players") {
      const cursors = new Map(this.cursors.peek());
      for (const { player, x, y } of message.type === "cursors" ? message.cursors : []) {
        if (typeof x === "number" && typeof y === "number") cursors.set(player, { x, y });
        else cursors.delete(player);
      }
      this.cursors.value = new Map([...cursors].filter(([id]) => isOther(id)));
    } else if (message.type === "activity" && message.area && isOther(message.player)) {
      const mark = { player: message.player, area: message.area, madeAt: performance.now() };
      this.marks.value = [...this.marks.peek(), mark].slice(-MOST_MARKS);
      setTimeout(() => {
        this.marks.value = this.marks.peek().filter((other) => other !== mark);
      }, MARK_MS);
    }
  }
}
