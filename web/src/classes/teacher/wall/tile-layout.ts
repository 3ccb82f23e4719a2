import type { Size } from "../../../life/geometry";

/** CSS pixels. `name` is the line under the thumbnail. */
export const TILE = { gap: 6, name: 24, narrowest: 96, widest: 320, shape: 4 / 3 };

/** The columns and the height with which tiles are largest and all fit. If none would be legible, the wall scrolls. */
export function layOutTiles(tiles: number, { width, height }: Size): { columns: number; height: number } {
  const share = (length: number, parts: number) => (length - TILE.gap * (parts - 1)) / parts;
  const columnsOf = (tileWidth: number) => Math.max(1, Math.floor((width + TILE.gap) / (tileWidth + TILE.gap)));
  let best = { columns: columnsOf(TILE.narrowest), picture: 0 };
  for (let columns = columnsOf(TILE.widest); columns <= columnsOf(TILE.narrowest); columns++) {
    const rows = Math.max(1, Math.ceil(tiles / columns));
    const picture = Math.min(share(width, columns) / TILE.shape, share(height, rows) - TILE.name);
    if (picture > best.picture) best = { columns, picture };
  }
  const lowest = TILE.narrowest / 2;
  if (best.picture < lowest) best = { columns: columnsOf(TILE.narrowest), picture: TILE.narrowest / TILE.shape };
  return { columns: best.columns, height: Math.floor(best.picture + TILE.name) };
}
