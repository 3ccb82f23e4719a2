import { effect } from "@preact/signals";
import type { Size } from "../life/geometry";

export type Context2D = CanvasRenderingContext2D;

export function contextOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): Context2D {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

export function newCanvas(size: Size, settings?: CanvasRenderingContext2DSettings): Context2D {
  const context = contextOf(document.createElement("canvas"), settings);
  resize(context, size);
  return context;
}

/** Setting a canvas's size wipes it even when the size is the same. */
export function resize({ canvas }: Context2D, { width, height }: Size): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

/** Paints on the next animation frame, and again whenever a signal that it read changes. Returns how to stop. */
export function paintOnChange(paint: () => void): () => void {
  let stopWatching = () => {};
  const onFrame = () => {
    let painted = false;
    stopWatching();
    stopWatching = effect(() => {
      if (painted) request = requestAnimationFrame(onFrame);
      else paint();
      painted = true;
    });
  };
  let request = requestAnimationFrame(onFrame);
  return () => {
    cancelAnimationFrame(request);
    stopWatching();
  };
}
