import { signal } from "@preact/signals";
import { onBoard } from "../camera/coverage";
import { BoardReplica } from "../client/board-replica";
import type { RoomClient } from "../client/room-client";
import { copyText } from "../common/clipboard";
import { attempt } from "../common/feedback";
import { count, number } from "../common/text";
import type { Playback } from "../history/playback";
import type { Board } from "../life/board";
import { type Area, grow, wholeBoard } from "../life/geometry";
import { type Pattern, patternOf } from "../life/pattern";
import { toRle } from "../life/rle";
import { api } from "../net/api";
import { boardPicture, MOST_PICTURE_SIDE } from "../render/picture";

export type Format = "rle" | "coloured" | "cells" | "png";

const EXTENSIONS: Record<Format, string> = { rle: "rle", coloured: "colours.rle", cells: "cells", png: "png" };
const MOST_CELLS_READ = 4096 * 4096;

/** Takes the board on screen, or a part of it, to a file or the clipboard. */
export class Exporter {
  /** The last copy, which keeps its colours when it is pasted back into this page. */
  readonly copied = signal<{ text: string; pattern: Pattern } | undefined>(undefined);

  constructor(
    private readonly client: RoomClient,
    private readonly playback: Playback,
  ) {}

  /** Resolves to whether the clipboard took it. */
  async copy(selection?: Area): Promise<boolean> {
    const copied = await attempt(async () => {
      if (!selection) return copyText(await (await this.file("rle")).text(), "the board as RLE");
      const pattern = patternOf((await this.boardWith(selection)).cellsIn(selection));
      if (pattern.cells.length === 0) throw new Error("The selection holds no live cells.");
      this.copied.value = { text: toRle(pattern, this.client.info.value.rule), pattern };
      return copyText(this.copied.value.text, `${count(pattern.cells.length, "cell")} as RLE`);
    });
    return copied ?? false;
  }

  async download(format: Format, selection?: Area): Promise<void> {
    const file = await attempt(() => this.file(format, selection));
    if (!file) return;
    const { generation } = this.playback.moment.value ?? this.client.live.frame.value;
    const href = URL.createObjectURL(file);
    const download = `petri-${this.client.id}-${generation}.${EXTENSIONS[format]}`;
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** A board that holds the area: the one on screen if it does, else one from the server. */
  async boardWith(area: Area): Promise<Board> {
    if (area.width * area.height > MOST_CELLS_READ)
      throw new Error("That selection is too large. Export it as RLE instead.");
    const { id, world } = this.client;
    const shown = this.playback.shown.value;
    if (!this.playback.loading.value && shown.covers(area)) return shown.board;
    const replica = new BoardReplica(world);
    for (const frame of await api.frames(id, { ...this.playback.moment.value, ...onBoard(world, area) }))
      replica.apply(frame);
    return replica.board;
  }

  private async file(format: Format, selection?: Area): Promise<Blob> {
    const { id, world } = this.client;
    if (format === "png") return this.picture(selection ?? this.everything());
    const excerpt = { ...this.playback.moment.value, ...(selection && onBoard(world, selection)) };
    return api.exported(id, format === "cells" ? "cells" : "rle", {
      ...excerpt,
      colours: format === "coloured" || undefined,
    });
  }

  private async picture(area: Area): Promise<Blob> {
    if (Math.max(area.width, area.height) > MOST_PICTURE_SIDE) {
      throw new Error(`A picture holds at most ${number(MOST_PICTURE_SIDE)} cells a side. Select a part first.`);
    }
    return boardPicture(await this.boardWith(area), area);
  }

  private everything(): Area {
    const { world, overview } = this.client;
    if (world.topology !== "plane") return wholeBoard(world);
    const bounds = overview.value?.bounds;
    if (!bounds) throw new Error("The board is empty.");
    return grow(bounds, 4);
  }
}
