import type { Moment } from "../protocol/generated";
import type { MomentQuery } from "../protocol/room";

/** Of the axis, the most that one stop takes, and the most that all of its kind take together. */
const MINOR_SHARES = { one: 0.01, all: 0.25 };
const MAJOR_SHARES = { one: 0.05, all: 0.5 };
/** Older edits than this get a stop only where the timeline names them. */
const MOST_RECENT_STOPS = 256;

/** A board just before an edit, which has the positions from `start` to just before `end`. */
interface Stop extends Moment {
  readonly start: number;
  readonly end: number;
}

function stopWidth(length: number, stops: number, shares: { one: number; all: number }): number {
  return Math.max(1, Math.floor(length * Math.min(shares.one, shares.all / stops)));
}

/** Edits are numbered without gaps, so all that lie between two moments of one generation are in it too. */
function withEditsBetween(known: readonly Moment[], first: Moment, last: Moment): Moment[] {
  const byEdit = new Map(known.map((moment) => [moment.edit, moment]));
  const sorted = [first, ...known, last].sort((a, b) => a.edit - b.edit || a.generation - b.generation);
  for (const [index, { generation, edit: from }] of sorted.entries()) {
    const next = sorted[index + 1];
    if (next?.generation !== generation) continue;
    for (let edit = Math.max(from, last.edit - MOST_RECENT_STOPS); edit < next.edit; edit++)
      byEdit.set(edit, { generation, edit });
  }
  return [...byEdit.values()].sort((a, b) => a.edit - b.edit);
}

/**
 * Lays a room's moments along whole numbers, for a slider. A generation's last board has one position. Each board just
 * before an edit has a stretch of them, so that it can be hit however many generations there are.
 */
export class TimeAxis {
  /** The positions of the oldest moment and of the live board. */
  readonly start: number;
  readonly end: number;
  private readonly stops: readonly Stop[];

  /** `major` and `minor` are moments just before edits. The major ones get more room. */
  constructor(first: Moment, last: Moment, major: readonly Moment[], minor: readonly Moment[]) {
    const isKept = ({ generation, edit }: Moment) =>
      edit >= first.edit && edit < last.edit && generation >= first.generation && generation <= last.generation;
    const moments = withEditsBetween([...minor, ...major].filter(isKept), first, last);
    const majorEdits = new Set(major.filter(isKept).map(({ edit }) => edit));
    const generations = last.generation - first.generation;
    const minorWidth = stopWidth(generations, moments.length, MINOR_SHARES);
    const majorWidth = stopWidth(generations + moments.length * minorWidth, majorEdits.size, MAJOR_SHARES);

    let added = 0;
    this.stops = moments.map(({ generation, edit }) => {
      const start = generation + added;
      added += majorEdits.has(edit) ? majorWidth : minorWidth;
      return { generation, edit, start, end: generation + added };
    });
    this.start = first.generation;
    this.end = last.generation + added;
  }

  /** Undefined for the live board. */
  momentAt(position: number): MomentQuery | undefined {
    if (position >= this.end) return undefined;
    const stop = this.stops.findLast(({ start }) => start <= position);
    if (!stop) return { generation: position };
    const { generation, edit, end } = stop;
    return position < end ? { generation, edit } : { generation: generation + position - end };
  }

  /** The middle of a moment's stretch. */
  positionOf(moment: MomentQuery | undefined): number {
    const { start, end } = this.stretchOf(moment);
    return Math.floor((start + end - 1) / 2);
  }

  /** How far along the axis a moment is, from 0 to 1. */
  shareOf(moment: MomentQuery): number {
    return (this.positionOf(moment) - this.start) / Math.max(1, this.end - this.start);
  }

  /** Undefined for the oldest moment. */
  before(moment: MomentQuery | undefined): MomentQuery | undefined {
    const { start } = this.stretchOf(moment);
    return start > this.start ? this.momentAt(start - 1) : undefined;
  }

  /** Undefined if the live board is next. */
  after(moment: MomentQuery): MomentQuery | undefined {
    return this.momentAt(this.stretchOf(moment).end);
  }

  /** The positions that a moment has, from `start` to just before `end`. Without a moment, the live board's. */
  private stretchOf(moment: MomentQuery | undefined): { start: number; end: number } {
    if (!moment) return { start: this.end, end: this.end + 1 };
    const { generation, edit = Infinity } = moment;
    const stop = this.stops.find((other) => other.generation === generation && other.edit >= edit);
    if (stop) return stop;
    const earlier = this.stops.findLast((other) => other.generation <= generation);
    const start = Math.min(this.end, earlier ? earlier.end + generation - earlier.generation : generation);
    return { start, end: start + 1 };
  }
}
