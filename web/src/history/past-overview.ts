import { signal } from "@preact/signals";
import { latestOnly, sleep } from "../common/timing";
import { api } from "../net/api";
import type { Overview } from "../protocol/generated";
import type { MomentQuery } from "../protocol/room";

/** Each overview costs the server a replay, so a scrub or a replay gets no more than two a second. */
const PAUSE_MS = 500;

/** The overview of a past board, which the socket sends only of the live one. */
export class PastOverview {
  /** It follows the moment on screen a little late. */
  readonly latest = signal<Overview | undefined>(undefined);
  private request: { key: string; answer: Promise<Overview> } | undefined;
  private wanted: MomentQuery | undefined;

  private readonly update = latestOnly(async () => {
    // A failure leaves the last one up. The cells come from the same replay, and their failure is shown.
    const overview = this.wanted && (await this.of(this.wanted).catch(() => undefined));
    if (overview && this.wanted) this.latest.value = overview;
    await sleep(PAUSE_MS);
  });

  constructor(private readonly roomId: string) {}

  /** Without a moment, forgets the last one. */
  follow(moment: MomentQuery | undefined): void {
    this.wanted = moment;
    if (moment) {
      this.update();
    } else {
      this.latest.value = undefined;
      this.request = undefined;
    }
  }

  of({ generation, edit }: MomentQuery): Promise<Overview> {
    const key = `${generation} ${edit}`;
    if (this.request?.key === key) return this.request.answer;
    const answer = api.overview(this.roomId, { generation, edit }).then(({ overview }) => overview);
    this.request = { key, answer };
    answer.catch(() => {
      this.request = undefined;
    });
    return answer;
  }
}
