import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { SMALLEST_VIEW, viewFor } from "../camera/coverage";
import { api } from "../net/api";
import type { Frame } from "../protocol/frame";
import type { Moment } from "../protocol/room";
import { attempt } from "./feedback";
import { latestOnly, pause, throttle } from "./pacing";
import { Replica } from "./replica";
import type { Session } from "./session";
import type { TimelineFeed } from "./timeline";
import type { Viewport } from "./viewport";

const MOST_FRAMES_A_SECOND = 50;
const BATCH_SECONDS = 2;
const CENSUS_MS = 90;

/** This tab's own trip into the room's past, while the room goes on for the others. */
export class History {
  /** Where the player is in the past, or is about to be. Nothing while the page is live. */
  readonly moment = signal<Moment | undefined>(undefined);
  readonly playing = signal(false);
  readonly rate = signal(10);
  readonly inPast = computed(() => this.moment.value !== undefined);
  /** The board on screen. It stays live until the first past frame has come. */
  readonly shown = computed(() => (this.inPast.value && this.loaded.value ? this.past : this.session.live));
  /** The shown frame, no more often than figures can be read. */
  readonly census: Signal<Frame>;
  private readonly past: Replica;
  private readonly loaded = signal(false);
  private view = SMALLEST_VIEW;
  /** Rises with each change of course, which ends the replay under way. */
  private course = 0;
  private readonly load = latestOnly(() => this.fetchMoment());

  constructor(
    private readonly session: Session,
    viewport: Viewport,
    private readonly timeline: TimelineFeed,
  ) {
    this.past = new Replica(session.world);
    this.census = signal(session.live.frame.peek());
    computed(() => this.shown.value.frame.value).subscribe(
      throttle(CENSUS_MS, (frame) => {
        this.census.value = frame;
      }),
    );
    this.rate.value = session.room.peek().rate;
    effect(() => {
      const view = viewFor(session.world, viewport.visible.value, this.view);
      if (view === this.view) return;
      this.view = view;
      this.reload();
    });
    this.rate.subscribe(() => this.reload());
    // A player who is watching a replay must not miss the start of the rematch.
    session.phase.subscribe((phase) => phase === "planning" && session.colour.peek() && this.goLive());
  }

  seek(moment: Moment, play = false): void {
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
    const { generation, edit = Infinity } = this.moment.value ?? this.session.live.frame.value;
    const mark = timeline?.marks.findLast(({ before }) => before.generation === generation && before.edit < edit);
    if (mark) this.seek(mark.before);
    else if (generation > (timeline?.first.generation ?? 0)) this.seek({ generation: generation - 1 });
  }

  stepForward(): void {
    if (this.moment.value) this.scrub(this.moment.value.generation + 1);
  }

  /** Goes to a generation, where the newest means the live board. */
  scrub(generation: number): void {
    if (generation >= this.session.live.frame.value.generation) this.goLive();
    else this.seek({ generation });
  }

  goLive(): void {
    this.course++;
    batch(() => {
      this.moment.value = undefined;
      this.playing.value = false;
      this.loaded.value = false;
    });
  }

  private reload(): void {
    this.course++;
    if (this.moment.peek()) this.load();
  }

  private async fetchMoment(): Promise<void> {
    const { course } = this;
    const moment = this.moment.peek();
    if (!moment) return;
    const frames = await attempt(() => api.frames(this.session.id, { ...moment, ...this.view }));
    if (!this.inPast.peek()) return;
    if (!frames?.[0]) return this.loaded.peek() ? this.stay() : this.goLive();
    // A board that the player has scrubbed past is still worth showing while the next one loads.
    this.past.apply(frames[0]);
    this.loaded.value = true;
    if (course !== this.course) return;
    this.noteMoment();
    if (this.playing.peek()) this.replay(course);
  }

  private async replay(course: number): Promise<void> {
    const stride = Math.ceil(this.rate.peek() / MOST_FRAMES_A_SECOND);
    const frameMs = (1000 * stride) / this.rate.peek();
    const count = Math.ceil((1000 * BATCH_SECONDS) / frameMs) + 1;
    const fetchFrom = (moment?: Moment) =>
      attempt(() => api.frames(this.session.id, { ...moment, ...this.view, count, stride }));
    while (course === this.course) {
      const frames = await fetchFrom(this.moment.peek());
      if (course !== this.course) return;
      if (!frames) return this.stay();
      if (frames.length < 2) return this.goLive();
      // The batch starts with the board that is on screen already.
      let due = performance.now();
      for (const frame of frames.slice(1)) {
        due = Math.max(due + frameMs, performance.now());
        await pause(due - performance.now());
        if (course !== this.course) return;
        this.past.apply(frame);
        this.noteMoment();
      }
      // A replay that has caught up with a running room would otherwise chase it for ever.
      if (this.session.live.frame.peek().generation - this.past.frame.peek().generation < stride) return this.goLive();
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
