import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { viewFor } from "../camera/coverage";
import type { Viewport } from "../camera/viewport";
import { BoardReplica } from "../client/board-replica";
import type { RoomClient } from "../client/room-client";
import { attempt } from "../common/feedback";
import { latestOnly, sleep, throttle, when } from "../common/timing";
import type { Area } from "../life/geometry";
import { api } from "../net/api";
import type { Frame } from "../protocol/frame";
import { SMALLEST_VIEW } from "../protocol/messages";
import type { MomentQuery } from "../protocol/room";
import { PastOverview } from "./past-overview";
import type { TimelineFeed } from "./timeline-feed";

const MOST_FRAMES_A_SECOND = 50;
const BATCH_SECONDS = 2;
const FIGURES_MS = 90;

/** Shows and replays the room's past in this tab only. The room goes on for the others. */
export class Playback {
  /** The past moment that the player has asked for, on screen or not yet. Undefined for the live board. */
  readonly moment = signal<MomentQuery | undefined>(undefined);
  readonly playing = signal(false);
  readonly rate = signal(10);
  readonly inPast = computed(() => this.moment.value !== undefined);
  /** The board on screen. It stays live until the first past frame has come. */
  readonly shown = computed(() => (this.inPast.value && this.arrived.value ? this.past : this.client.live));
  /** Whether the board on screen is still another than the one asked for. Whatever acts on a moment uses `moment`. */
  readonly loading = computed(() => this.inPast.value && this.moment.value !== this.arrived.value);
  /** Of the board on screen. */
  readonly overview = computed(() =>
    this.shown.value === this.past ? this.pastOverview.latest.value : this.client.overview.value,
  );
  /** The shown frame, throttled so that numbers taken from it change slowly enough to read. */
  readonly throttledFrame: Signal<Frame>;
  private readonly past: BoardReplica;
  private readonly pastOverview: PastOverview;
  /** The moment that `past` holds, once a frame has come. */
  private readonly arrived = signal<MomentQuery | undefined>(undefined);
  private view = SMALLEST_VIEW;
  /** Counts seeks and changes of view or rate. A fetch or a replay stops when it sees that the count has changed. */
  private navigation = 0;
  private readonly load = latestOnly(() => this.fetchMoment());

  constructor(
    private readonly client: RoomClient,
    viewport: Viewport,
    private readonly timeline: TimelineFeed,
  ) {
    this.past = new BoardReplica(client.world);
    this.pastOverview = new PastOverview(client.id);
    this.arrived.subscribe((moment) => this.pastOverview.follow(moment));
    this.throttledFrame = signal(client.live.frame.peek());
    computed(() => this.shown.value.frame.value).subscribe(
      throttle(FIGURES_MS, (frame) => {
        this.throttledFrame.value = frame;
      }),
    );
    this.rate.value = client.info.peek().rate;
    effect(() => {
      const view = viewFor(client.world, viewport.visible.value, this.view);
      if (view === this.view) return;
      this.view = view;
      this.reload();
    });
    this.rate.subscribe(() => this.reload());
  }

  /** Without a moment, returns to the live board. */
  seek(moment: MomentQuery | undefined, play = false): void {
    if (!moment) {
      this.goLive();
      return;
    }
    // The timeline may have gaps, since the socket tells of only the last of several quick edits.
    if (!this.inPast.peek()) this.timeline.refresh();
    batch(() => {
      this.moment.value = { generation: moment.generation, edit: moment.edit };
      this.playing.value = play;
    });
    this.reload();
  }

  togglePlaying(): void {
    if (this.moment.value) this.seek(this.moment.value, !this.playing.value);
  }

  /** To just before the last edit in this generation, or else one generation back. */
  stepBack(): void {
    const before = this.timeline.exactAxis().before(this.moment.value);
    if (before) this.seek(before);
  }

  stepForward(): void {
    if (this.moment.value) this.seek(this.timeline.exactAxis().after(this.moment.value));
  }

  /** The box around the live cells of the board that is asked for, which need not be on screen yet. */
  async bounds(): Promise<Area | undefined> {
    const moment = this.moment.peek();
    const past = moment && (await attempt(() => this.pastOverview.of(moment)));
    return (past && this.inPast.peek() ? past : await when(this.client.overview)).bounds;
  }

  goLive(): void {
    this.navigation++;
    batch(() => {
      this.moment.value = undefined;
      this.playing.value = false;
      this.arrived.value = undefined;
    });
  }

  private reload(): void {
    this.navigation++;
    if (this.moment.peek()) this.load();
  }

  private async fetchMoment(): Promise<void> {
    const { navigation } = this;
    const moment = this.moment.peek();
    if (!moment) return;
    const frames = await attempt(() => api.frames(this.client.id, { ...moment, ...this.view }));
    if (!this.inPast.peek()) return;
    const isWanted = navigation === this.navigation;
    // A board that the player has scrubbed past is still worth showing while the next one loads.
    if (frames?.[0]) this.show(frames[0], isWanted);
    if (!isWanted) return;
    if (!frames?.[0]) this.stay();
    else if (this.playing.peek()) this.replay(navigation);
  }

  private async replay(navigation: number): Promise<void> {
    const stride = Math.ceil(this.rate.peek() / MOST_FRAMES_A_SECOND);
    const frameMs = (1000 * stride) / this.rate.peek();
    const count = Math.ceil((1000 * BATCH_SECONDS) / frameMs) + 1;
    const fetchFrom = (moment?: MomentQuery) =>
      attempt(() => api.frames(this.client.id, { ...moment, ...this.view, count, stride }));
    while (navigation === this.navigation) {
      const frames = await fetchFrom(this.moment.peek());
      if (navigation !== this.navigation) return;
      if (!frames) return this.stay();
      if (frames.length < 2) return this.goLive();
      // The batch starts with the board that is on screen already.
      let due = performance.now();
      for (const frame of frames.slice(1)) {
        due = Math.max(due + frameMs, performance.now());
        await sleep(due - performance.now());
        if (navigation !== this.navigation) return;
        this.show(frame, true);
      }
      // A replay that has caught up with a running room would otherwise chase it for ever.
      if (this.client.live.frame.peek().generation - this.past.frame.peek().generation < stride) return this.goLive();
    }
  }

  /** Stops on the board that is on screen, which may be the live one. */
  private stay(): void {
    this.playing.value = false;
    this.moment.value = this.arrived.peek();
  }

  private show(frame: Uint8Array, isWanted: boolean): void {
    batch(() => {
      this.past.apply(frame);
      const { generation, edit } = this.past.frame.peek();
      this.arrived.value = { generation, edit };
      if (isWanted) this.moment.value = this.arrived.peek();
    });
  }
}
