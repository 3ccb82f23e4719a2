import { computed, effect, signal } from "@preact/signals";
import type { RoomClient } from "../client/room-client";
import { latestOnly, sleep, throttle } from "../common/timing";
import { api, type Timeline } from "../net/api";
import type { Frame } from "../protocol/frame";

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
    if (!this.client.mode.hasTimeline.peek()) return;
    // A failure is not shown, since the next welcome or whole-board edit fetches the timeline again.
    const timeline = await api.timeline(this.client.id).catch(() => undefined);
    if (timeline) {
      this.fetched.value = timeline;
      this.seen.value = this.seen.peek().filter(({ generation }) => generation >= timeline.last.generation);
    }
    await sleep(SAMPLE_MS);
  });

  constructor(private readonly client: RoomClient) {
    effect(() => {
      if (!client.welcome.value || !client.mode.hasTimeline.value) return;
      this.seen.value = [];
      this.refresh();
    });
    client.listen((message) => message.type === "activity" && message.action !== "place" && this.refresh());
    client.live.frame.subscribe(throttle(SAMPLE_MS, (frame) => this.sample(frame)));
  }

  private sample(frame: Frame): void {
    if (frame.seq < 0) return;
    const seen = [...this.seen.peek().filter(({ generation }) => generation < frame.generation), frame];
    this.seen.value = seen.slice(-2 * MOST_OWN_SAMPLES);
    if (seen.length === MOST_OWN_SAMPLES) this.refresh();
  }
}
