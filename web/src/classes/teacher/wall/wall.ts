import { batch, computed, type Signal, signal } from "@preact/signals";
import type { PupilMark, WallBoard, WallMessage, WallPicture, WallPupil } from "../../../protocol/generated";
import type { BoardPlace } from "../../class-api";

/** A pupil's mark, unless they are only working and their page is closed. */
export type Status = PupilMark | "away";

const byName = new Intl.Collator(undefined, { numeric: true });

export function statusOf({ mark, connected }: WallPupil): Status {
  return mark === "working" && !connected ? "away" : mark;
}

function keyOf(step: number, pupil: number | null | undefined): string {
  return `${step} ${pupil ?? "shared"}`;
}

/** The page's copy of a class's pupils, boards and thumbnails. */
export class Wall {
  private readonly pupilsByNumber = signal<ReadonlyMap<number, WallPupil>>(new Map());
  private readonly boardsByRoom = signal<ReadonlyMap<string, WallBoard>>(new Map());
  private readonly boardsByPlace = computed(
    () => new Map([...this.boardsByRoom.value.values()].map((board) => [keyOf(board.step, board.pupil), board])),
  );
  /** A signal for each, so that a new picture paints only its own tile. */
  private readonly pictures = new Map<string, Signal<WallPicture | undefined>>();

  /** By name, so that a tile stays where the teacher last saw it. */
  private readonly everyone = computed(() =>
    [...this.pupilsByNumber.value.values()].sort((a, b) => byName.compare(a.name, b.name) || a.number - b.number),
  );
  readonly pupils = computed(() => this.everyone.value.filter(({ removed }) => !removed));
  readonly removed = computed(() => this.everyone.value.filter(({ removed }) => removed));
  /** Whoever has waited longest comes first. */
  readonly asking = computed(() =>
    this.pupils.value.filter(({ mark }) => mark === "asking").sort((a, b) => (a.askedAt ?? 0) - (b.askedAt ?? 0)),
  );

  pupil(number: number | null | undefined): WallPupil | undefined {
    return typeof number === "number" ? this.pupilsByNumber.value.get(number) : undefined;
  }

  board({ step, pupil }: BoardPlace): WallBoard | undefined {
    return this.boardsByPlace.value.get(keyOf(step, pupil));
  }

  solvedBy(step: number): number {
    return this.pupils.value.filter(({ number }) => this.board({ step, pupil: number })?.solved).length;
  }

  picture(room: string): Signal<WallPicture | undefined> {
    const picture = this.pictures.get(room) ?? signal(undefined);
    this.pictures.set(room, picture);
    return picture;
  }

  /** `whole` is for a socket's first message, which knows nothing of what an earlier socket brought. */
  apply(message: WallMessage, whole: boolean): void {
    const { pupils, gonePupils, boards, goneBoards } = message;
    batch(() => {
      if (whole || pupils.length + gonePupils.length > 0) {
        const before = whole ? [] : this.pupilsByNumber.peek();
        this.pupilsByNumber.value = patched(before, pupils, ({ number }) => number, gonePupils);
      }
      if (whole || boards.length + goneBoards.length > 0) {
        const before = whole ? [] : this.boardsByRoom.peek();
        this.boardsByRoom.value = patched(before, boards, ({ room }) => room, goneBoards);
        for (const room of this.pictures.keys()) if (!this.boardsByRoom.peek().has(room)) this.pictures.delete(room);
      }
      for (const picture of message.pictures) this.picture(picture.room).value = picture;
    });
  }
}

function patched<K, V>(before: Iterable<[K, V]>, changed: readonly V[], key: (value: V) => K, gone: readonly K[]) {
  const after = new Map(before);
  for (const value of changed) after.set(key(value), value);
  for (const name of gone) after.delete(name);
  return after;
}
