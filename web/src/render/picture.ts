import type { Board } from "../life/board";
import { type Area, clamp } from "../life/geometry";
import { BoardLayer } from "./board-layer";
import { newCanvas } from "./canvas";
import { sceneFraming } from "./scene";

export const MOST_PICTURE_SIDE = 4096;
const PREFERRED_SIDE = 2048;
const MOST_PIXELS_A_CELL = 24;

/** A PNG of an area, with a whole number of pixels to each cell. */
export function boardPicture(board: Board, area: Area): Promise<Blob> {
  const zoom = clamp(Math.floor(PREFERRED_SIDE / Math.max(area.width, area.height)), 1, MOST_PIXELS_A_CELL);
  const canvasSize = { width: area.width * zoom, height: area.height * zoom };
  const context = newCanvas(canvasSize);
  new BoardLayer(context).paint({ ...sceneFraming(area, canvasSize), density: 1 }, { board });
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The browser could not make the picture.")),
    ),
  );
}
