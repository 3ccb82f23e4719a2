import { type SavedSeat, savedRoom, saveRoom } from "./saved-rooms";
import { Stored } from "./storage";

const MOST_SEATS = 8;
/** How long a tab has to say that it is using a seat. Only a crashed or frozen tab makes anyone wait for it. */
const ANSWER_MS = 1500;

type Call = { ask: string } | { using: string };

/**
 * Which of a room's saved players this tab is. Tabs ask each other over a BroadcastChannel, because plain HTTP has no
 * Web Locks.
 */
export class Seat {
  token: string | undefined;
  private readonly channel: BroadcastChannel;
  private readonly own: Stored<string>;

  constructor(private readonly roomId: string) {
    this.own = new Stored(`seat.${roomId}`, "", "sessionStorage");
    this.channel = new BroadcastChannel(`petri.${roomId}`);
    this.channel.addEventListener("message", ({ data }: MessageEvent<Call>) => {
      if ("ask" in data && data.ask === this.token) this.channel.postMessage({ using: data.ask });
    });
  }

  /** Takes this tab's earlier seat, or else any saved one that is free. */
  async claim(): Promise<void> {
    const own = this.own.read();
    const seats = savedRoom(this.roomId).seats.toSorted((a, b) => Number(b.token === own) - Number(a.token === own));
    const inUse = seats.map((seat) => seat.held && this.isInUse(seat.token));
    for (const [index, { token }] of seats.entries()) {
      if (!(await inUse[index])) return this.hold(token);
    }
  }

  hold(token: string): void {
    this.token = token;
    this.own.write(token);
    this.replace([{ token, held: true }]);
  }

  /** Leaves the seat for the next tab. */
  release(): void {
    if (this.token) this.replace([{ token: this.token, held: false }]);
  }

  /** Drops a token that the server no longer knows. */
  discard(): void {
    if (this.token) this.replace([]);
    this.abandon();
  }

  /** Stops speaking for the seat, which is now another tab's. */
  abandon(): void {
    this.token = undefined;
  }

  private replace(entry: SavedSeat[]): void {
    const others = savedRoom(this.roomId).seats.filter((seat) => seat.token !== this.token);
    saveRoom(this.roomId, { seats: [...entry, ...others].slice(0, MOST_SEATS) });
  }

  private isInUse(token: string): Promise<boolean> {
    return new Promise((resolve) => {
      const signal = AbortSignal.timeout(ANSWER_MS);
      const hear = ({ data }: MessageEvent<Call>) => "using" in data && data.using === token && resolve(true);
      signal.addEventListener("abort", () => resolve(false));
      this.channel.addEventListener("message", hear, { signal });
      this.channel.postMessage({ ask: token });
    });
  }
}
