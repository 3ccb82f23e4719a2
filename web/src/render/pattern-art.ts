import { NEUTRAL } from "../life/geometry";
import type { Pattern } from "../life/pattern";
import { Bitmap } from "./bitmap";
import { type Palette, pixelTable } from "./palette";

const MOST_PIXELS_A_SIDE = 2048;

/** A picture of a pattern, shrunk if it is huge. Cells without a colour of their own take `colour`. */
export function patternBitmap({ width, height, cells }: Pattern, palette: Palette, colour = NEUTRAL): Bitmap {
  const shrink = Math.ceil(Math.max(width, height, 1) / MOST_PIXELS_A_SIDE);
  const size = { width: Math.ceil(width / shrink) || 1, height: Math.ceil(height / shrink) || 1 };
  const values = new Uint8Array(size.width * size.height);
  for (const [x, y, own = colour] of cells) values[Math.floor(y / shrink) * size.width + Math.floor(x / shrink)] = own;
  return new Bitmap().load(
    values,
    size,
    pixelTable(palette, () => 1),
  );
}
