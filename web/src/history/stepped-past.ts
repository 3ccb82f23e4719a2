import type { BoardReplica } from "../client/board-replica";
import type { RoomClient } from "../client/room-client";
import { nextAnimationFrame } from "../common/timing";
import { clamp } from "../life/geometry";
import { TILE } from "../life/tile-cells";
import { WorkerBoard } from "../lockstep/worker-board";
import { api } from "../net/api";
import { headerOf } from "../protocol/frame";
import type { Moment } from "../protocol/generated";
import { isAtOrBefore, type MomentQuery, total } from "../protocol/room";
import type { PastSource, Showing } from "./past-source";
import type { TimelineFeed } from "./timeline-feed";

/** The tile steps in a stretch that is fetched for a seek. The server and the page each take them in a blink. */
const STRETCH_WORK = 50_000;
const CELLS_A_TILE = 16;
const MOST_GENERATIONS = 100_000;
/** A replay fetches at least this much at a time, and asks for more when half of that is left. */
const REPLAY_SECONDS = 6;
/** A device that cannot step at the rate replays more slowly, rather than in ever longer leaps. */
const LONGEST_LEAP_MS = 100;

/** A part of the past: a snapshot, and the lockstep messages that follow it. */
interface Stretch {
  readonly messages: readonly Uint8Array[];
  readonly start: Moment;
  readonly end: Moment;
}

/** The past, stepped on this device from stretches of the lockstep stream. Within a stretch it needs no server. */
export class SteppedPast implements PastSource {
  private readonly board: WorkerBoard;
  private stretch: Stretch | undefined;

  constructor(
    private readonly client: RoomClient,
    private readonly past: BoardReplica,
    private readonly timeline: TimelineFeed,
  ) {
    this.board = new WorkerBoard(past.board, { world: client.world, rewinds: true });
    // After a crash the server may go on from an earlier board, with another past.
    client.welcome.subscribe(() => this.take(undefined));
  }

  async boardAt(moment: MomentQuery): Promise<Showing | undefined> {
    // A device that cannot keep up with the whole live board would do no better with a past one.
    if (this.client.feed.choice.peek() === "view") return undefined;
    if (this.board.isPaused) return undefined;
    if (!this.holds(moment)) this.take(await this.fetchAround(moment));
    return this.stepTo(moment);
  }

  async *replay(rate: number): AsyncGenerator<Showing, boolean> {
    let [position, time] = [this.past.frame.peek().generation, performance.now()];
    let next: Promise<Stretch | undefined> | undefined;
    for (let { stretch } = this; stretch && stretch === this.stretch; ) {
      const now = await nextAnimationFrame();
      position = Math.min(position + (rate * clamp(now - time, 0, LONGEST_LEAP_MS)) / 1000, stretch.end.generation);
      time = now;
      const atEnd = position === stretch.end.generation;
      if (Math.floor(position) > this.past.frame.peek().generation || atEnd) {
        const showing = await this.stepTo({ generation: Math.floor(position) });
        if (!showing) return false;
        yield showing;
      }
      // A replay that has caught up with a running room would otherwise chase it for ever.
      if (atEnd && this.client.live.frame.peek().generation - position <= rate / 2) return true;
      if (stretch.end.generation - position < (rate * REPLAY_SECONDS) / 2)
        next ??= this.fetch(stretch.end, Math.max(this.span(), Math.ceil(rate * REPLAY_SECONDS)));
      if (!atEnd) continue;
      const following = await next;
      // This lets the replay be stopped before it replaces a stretch that a seek has fetched meanwhile.
      yield () => {};
      if (following?.end.generation === stretch.end.generation) return true;
      this.take(following);
      [stretch, next] = [following, undefined];
    }
    return false;
  }

  /** The last generation of a stretch may have had more edits since. */
  private holds(moment: MomentQuery): boolean {
    if (!this.stretch) return false;
    const { start, end } = this.stretch;
    return isAtOrBefore(start, moment) && isAtOrBefore({ ...moment, edit: moment.edit ?? Infinity }, end);
  }

  private take(stretch: Stretch | undefined): void {
    this.stretch = stretch;
    const [snapshot, ...messages] = stretch?.messages ?? [];
    if (snapshot) this.board.start(snapshot);
    for (const message of messages) this.board.add(message);
  }

  private async stepTo(moment: MomentQuery): Promise<Showing | undefined> {
    const arrival = this.stretch && (await this.board.goTo(moment));
    if (typeof arrival === "string") this.stretch = undefined;
    if (typeof arrival !== "object") return undefined;
    const { generation, edit } = arrival.frame;
    const isThere = generation === moment.generation && edit === (moment.edit ?? edit);
    return isThere ? () => this.past.show(arrival.write()) : undefined;
  }

  /** The generations in a stretch, by how large the board has been. */
  private span(): number {
    const { world, info } = this.client;
    const cells = Math.max(info.peek().population, ...this.timeline.samples.peek().map((at) => total(at.population)));
    const allTiles = Math.ceil(world.width / TILE) * Math.ceil(world.height / TILE) || Infinity;
    return Math.ceil(STRETCH_WORK / clamp(Math.min(cells / CELLS_A_TILE, allTiles), 4, STRETCH_WORK / 16));
  }

  private fetchAround(moment: MomentQuery): Promise<Stretch | undefined> {
    const span = this.span();
    const first = this.timeline.first.peek() ?? moment;
    const generation = moment.generation - Math.ceil(span / 2);
    return this.fetch(generation > first.generation ? { generation } : first, span);
  }

  /** A failure is not shown, since the server is then asked for frames, and their failure is. */
  private async fetch({ generation, edit }: MomentQuery, generations: number): Promise<Stretch | undefined> {
    const asked = { generation, edit, generations: Math.min(generations, MOST_GENERATIONS) };
    const messages = await api.lockstep(this.client.id, asked).catch(() => []);
    const [first, last] = [messages[0], messages[messages.length - 1]];
    return first && last && { messages, start: headerOf(first), end: headerOf(last) };
  }
}
