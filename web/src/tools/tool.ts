import type { Point } from "../life/geometry";

/** A tool gets one gesture at a time: a press, any drags, and then a release or a cancel. Points are cells. */
export interface Tool {
  press(cell: Point, byTouch: boolean): void;
  drag(cell: Point): void;
  release(): void;
  cancel(): void;
}
