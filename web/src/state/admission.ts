import { signal } from "@preact/signals";
import { SMALLEST_VIEW } from "../camera/coverage";
import { Connection, type Listener } from "../net/connection";
import type { Visit } from "../net/links";
import { markMissing, savedRoom, saveRoom } from "../net/saved-rooms";
import { Seat } from "../net/seat";
import { Close, type Hello, type Refusal, type ServerMessage } from "../protocol/messages";
import { toast } from "./feedback";
import { preferences } from "./preferences";
import { Session } from "./session";
import { generateName } from "./words";

export interface Ending {
  readonly code: number;
  readonly message: string | undefined;
}

/** Gets this tab into a room with the right tokens, and keeps them for next time. */
export class Admission implements Listener {
  readonly ending = signal<Ending | undefined>(undefined);
  readonly connection: Connection;
  private readonly seat: Seat;
  private readonly name = preferences.name.peek() || generateName();
  /** From a host link. It replaces the saved one only once the server has accepted it. */
  private linkedHostToken: string | undefined;
  /** A spectator saves no seat, yet must get back into a closed room after a dropped connection. */
  private spectatorToken: string | undefined;
  private session: Session | undefined;

  constructor(
    private readonly roomId: string,
    private readonly visit: Visit,
    private readonly onJoined: (session: Session) => void,
  ) {
    this.seat = new Seat(roomId);
    this.linkedHostToken = visit.hostToken;
    this.connection = new Connection(`${location.origin.replace(/^http/, "ws")}/ws/rooms/${roomId}`, this);
  }

  async join(): Promise<void> {
    addEventListener("pagehide", () => {
      this.connection.close();
      this.seat.release();
    });
    // A page that comes back from the browser's cache has given up its seat.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    if (!this.visit.as) await this.seat.claim();
    this.connection.open();
  }

  hello(): Hello {
    return {
      name: this.name,
      role: this.visit.as ? "spectator" : "player",
      token: this.seat.token ?? this.spectatorToken,
      hostToken: this.hostToken(),
      view: this.session?.view ?? SMALLEST_VIEW,
    };
  }

  message(message: ServerMessage): void {
    if (message.type === "welcome") {
      if (this.visit.as) this.spectatorToken = message.player.token;
      else this.seat.hold(message.player.token);
      saveRoom(this.roomId, { name: message.room.name, hostToken: this.hostToken(), missing: false });
      if (!this.session) {
        this.session = new Session(this.connection, message);
        this.onJoined(this.session);
      }
    }
    if (message.type === "room" && message.room.name !== savedRoom(this.roomId).name) {
      saveRoom(this.roomId, { name: message.room.name });
    }
    this.session?.receive(message);
  }

  frame(bytes: Uint8Array): void {
    this.session?.live.apply(bytes);
  }

  ended(code: number, cause: Refusal | undefined): void {
    if (code === Close.badToken && this.dropBadToken(cause?.code)) {
      this.connection.open();
      return;
    }
    if (code === Close.removed) this.seat.discard();
    if (code === Close.takenOver || code === Close.noRoom) this.seat.abandon();
    if (code === Close.noRoom) markMissing(this.roomId);
    this.ending.value = { code, message: cause?.message };
  }

  private hostToken(): string | undefined {
    return this.linkedHostToken ?? savedRoom(this.roomId).hostToken;
  }

  /** Whether there was a token to drop, so that joining without it is worth a try. */
  private dropBadToken(cause: string | undefined): boolean {
    if (cause === "bad_host_token" && this.hostToken()) {
      toast("That host link is not valid for this room.", "error");
      if (!this.linkedHostToken) saveRoom(this.roomId, { hostToken: undefined });
      this.linkedHostToken = undefined;
      return true;
    }
    const hadToken = this.hello().token !== undefined;
    this.spectatorToken = undefined;
    this.seat.discard();
    return hadToken;
  }
}
