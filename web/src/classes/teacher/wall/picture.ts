import { type Cell, NEUTRAL } from "../../../life/geometry";
import type { Pattern } from "../../../life/pattern";
import type { WallPicture } from "../../../protocol/generated";

/** A thumbnail's blocks as cells. */
export function patternOfPicture({ columns, rows, bits, colours }: WallPicture): Pattern {
  const bytes = atob(bits);
  const cells: Cell[] = [];
  for (let block = 0; block < columns * rows; block++) {
    if (!((bytes.charCodeAt(block >> 3) >> (block & 7)) & 1)) continue;
    const digit = colours?.[colours.length === 1 ? 0 : cells.length];
    cells.push([block % columns, Math.floor(block / columns), digit ? Number(digit) : NEUTRAL]);
  }
  return { width: columns, height: rows, cells };
}
