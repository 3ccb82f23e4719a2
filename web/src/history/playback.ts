import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { viewFor } from "../camera/coverage";
import type { Viewport } from "../camera/viewport";
import { BoardReplica } from "../client/board-replica";
import type { RoomClient } from "../client/room-client";
import { attempt } from "../common/feedback";
import { latestOnly, sleep, throttle } from "../common/timing";
import { api } from "../net/api";
import type { Frame } from "../protocol/frame";
import { SMALLEST_VIEW } from "../protocol/messages";
import type { MomentQuery } from "../protocol/room";
import type { TimelineFeed } from "./timeline-feed";

const MOST_FRAMES_A_SECOND = 50;
const BATCH_SECONDS = 2;
const FIGURES_MS = 90;

/** Shows and replays the room's past in this tab only. The room goes on for the others. */
export class Playback {
  /** The past moment that is shown or being loaded. Undefined while the page shows the live board. */
  readonly moment = signal<MomentQuery | undefined>(undefined);
  readonly playing = signal(false);
  readonly rate = signal(10);
  readonly inPast = computed(() => this.moment.value !== undefined);
  /** The board on screen. It stays live until the first past frame has come. */
  readonly shown = computed(() => (this.inPast.value && this.loaded.value ? this.past : this.client.live));
  /** The shown frame, throttled so that numbers taken from it change slowly enough to read. */
  readonly throttledFrame: Signal<Frame>;
  private readonly past: BoardReplica;
  private readonly loaded = signal(false);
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

  seek(moment: MomentQuery, play = false): void {
    this.moment.value = moment;
    this.playing.value = play;
    this.reload();
  }

  togglePlaying(): void {
    if (this.moment.value) this.seek(this.moment.value, !this.playing.value);
  }

  /** One generation back, or to just before a clear, scatter or restore in this one. */
  stepBack(): void {
    const timeline = this.timeline.current.value;
    const { generation, edit = Infinity } = this.moment.value ?? this.client.live.frame.value;
    const mark = timeline?.marks.findLast(({ before }) => before.generation === generation && before.edit < edit);
    if (mark) this.seek(mark.before);
    else if (generation > (timeline?.first.generation ?? 0)) this.seek({ generation: generation - 1 });
  }

  stepForward(): void {
    if (this.moment.value) this.scrub(this.moment.value.generation + 1);
  }

  /** Goes to a generation, where the newest means the live board. */
  scrub(generation: number): void {
    if (generation >= this.client.live.frame.value.generation) this.goLive();
    else this.seek({ generation });
  }

  goLive(): void {
    this.navigation++;
    batch(() => {
      this.moment.value = undefined;
      this.playing.value = false;
      this.loaded.value = false;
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
    if (!frames?.[0]) return this.loaded.peek() ? this.stay() : this.goLive();
    // A board that the player has scrubbed past is still worth showing while the next one loads.
    this.past.apply(frames[0]);
    this.loaded.value = true;
    if (navigation !== this.navigation) return;
    this.noteMoment();
    if (this.playing.peek()) this.replay(navigation);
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
        this.past.apply(frame);
        this.noteMoment();
      }
      // A replay that has caught up with a running room would otherwise chase it for ever.
      if (this.client.live.frame.peek().generation - this.past.frame.peek().generation < stride) return this.goLive();
    }
  }

  /** Stops on the board that is on screen. */
  private stay(): void {
    this.playing.value = false;
    this.noteMoment();
  }

  private noteMoment(): void {
    const { generation, edit } = this.past.frame.peek();
    this.moment.value = { generation, edit };
  }
}
