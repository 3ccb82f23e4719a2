import { computed, effect, signal } from "@preact/signals";
import { api, type Timeline } from "../net/api";
import type { Frame } from "../protocol/frame";
import { latestOnly, pause, throttle } from "./pacing";
import type { Session } from "./session";

const SAMPLE_MS = 250;
/** After this many samples of its own, the page asks for the server's evenly spaced ones again. */
const MOST_OWN_SAMPLES = 120;

/** The room's timeline: the server's, with the populations that this tab has seen since. */
export class TimelineFeed {
  private readonly fetched = signal<Timeline | undefined>(undefined);
  private readonly seen = signal<readonly Frame[]>([]);

  readonly current = computed((): Timeline | undefined => {
    const timeline = this.fetched.value;
    const since = this.seen.value[0]?.generation ?? Infinity;
    const older = timeline?.samples.filter(({ generation }) => generation < since) ?? [];
    return timeline && { ...timeline, samples: [...older, ...this.seen.value] };
  });

  private readonly refresh = latestOnly(async () => {
    if (!this.wanted.peek()) return;
    // The chart is not worth an error: the next welcome or sweep fetches it again.
    const timeline = await api.timeline(this.session.id).catch(() => undefined);
    if (timeline) {
      this.fetched.value = timeline;
      this.seen.value = this.seen.peek().filter(({ generation }) => generation >= timeline.last.generation);
    }
    await pause(SAMPLE_MS);
  });

  private readonly wanted = computed(() => (this.session.phase.value ?? "finished") === "finished");

  constructor(private readonly session: Session) {
    effect(() => {
      if (!session.welcome.value || !this.wanted.value) return;
      this.seen.value = [];
      this.refresh();
    });
    session.listen((message) => message.type === "activity" && message.action !== "place" && this.refresh());
    session.live.frame.subscribe(throttle(SAMPLE_MS, (frame) => this.sample(frame)));
  }

  private sample(frame: Frame): void {
    if (frame.seq < 0) return;
    const seen = [...this.seen.peek().filter(({ generation }) => generation < frame.generation), frame];
    this.seen.value = seen.slice(-2 * MOST_OWN_SAMPLES);
    if (seen.length === MOST_OWN_SAMPLES) this.refresh();
  }
}
