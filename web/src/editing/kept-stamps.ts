import { signal } from "@preact/signals";
import { toast } from "../common/feedback";
import { Stored } from "../common/storage";
import { number } from "../common/text";
import type { Size } from "../life/geometry";
import type { Pattern } from "../life/pattern";
import { fromRuns, toRuns } from "../life/rle";
import type { Stamp } from "./stamps";

export const MOST_KEPT_STAMPS = 24;
/** With the count, this holds the palette to a fraction of the storage that a browser gives a site. */
const MOST_CELLS = 20_000;

/** A stamp in the player's own palette. It has no colours, as the player's differs from room to room. */
export interface KeptStamp extends Stamp {
  /** Its cells as RLE, which also tell it from the others. */
  readonly runs: string;
}

interface Entry extends Size {
  readonly name: string;
  readonly runs: string;
}

/** The player's own stamps, the newest first. All rooms and tabs of a browser share them. */
export class KeptStamps {
  private readonly stored = new Stored<readonly Entry[]>("stamps", []);
  readonly all = signal<readonly KeptStamp[]>([]);

  constructor() {
    this.load();
    this.stored.watch(() => this.load());
  }

  find({ cells, ...size }: Pattern): KeptStamp | undefined {
    const runs = cells.length <= MOST_CELLS && toRuns({ cells, ...size });
    return this.all.value.find((stamp) => stamp.runs === runs);
  }

  keep({ name, pattern }: Stamp): void {
    const known = this.find(pattern);
    if (known) toast(`That is in your stamps already, as ${known.name}.`);
    else if (pattern.cells.length > MOST_CELLS)
      toast(`A stamp of your own holds at most ${number(MOST_CELLS)} cells. Export this one as a file.`, "error");
    else if (this.all.value.length >= MOST_KEPT_STAMPS)
      toast(`You have ${MOST_KEPT_STAMPS} stamps of your own. Remove one to keep another.`, "error");
    else {
      const entry = { name, width: pattern.width, height: pattern.height, runs: toRuns(pattern) };
      if (this.save([entry, ...this.stored.read()])) toast(`Kept ${name} in your stamps, for every room.`);
      else toast(`This browser cannot store ${name}, so it stays only until you leave the page.`, "error");
    }
  }

  rename({ runs }: KeptStamp, name: string): void {
    this.save(this.stored.read().map((entry) => (entry.runs === runs ? { ...entry, name } : entry)));
  }

  remove({ runs, name }: KeptStamp): void {
    this.save(this.stored.read().filter((entry) => entry.runs !== runs));
    toast(`Removed ${name} from your stamps.`);
  }

  private save(entries: readonly Entry[]): boolean {
    const saved = this.stored.write(entries);
    this.load();
    return saved;
  }

  private load(): void {
    const known = this.all.peek();
    this.all.value = this.stored.read().map(
      ({ name, runs, ...size }) =>
        // The same object stays, so that a stamp in hand is still shown as picked.
        known.find((stamp) => stamp.runs === runs && stamp.name === name) ?? {
          name,
          runs,
          pattern: fromRuns(runs, size, MOST_CELLS),
        },
    );
  }
}
