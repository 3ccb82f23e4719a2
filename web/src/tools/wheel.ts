import type { Viewport } from "../camera/viewport";
import { clamp } from "../life/geometry";

const NOTCH_ZOOM = 1.3;
/** A trackpad's events come in a stream, and one of them may look like a wheel's. */
const STREAM_MS = 150;

/** A wheel zooms. On a trackpad two fingers pan, and a pinch, which arrives as a wheel with Ctrl, zooms. */
export function wheelInput(viewport: Viewport): (event: WheelEvent & { wheelDeltaY?: number }) => void {
  let pannedAt = -Infinity;
  return (event) => {
    event.preventDefault();
    const { deltaX, deltaY, deltaMode, wheelDeltaY, timeStamp } = event;
    const pixel = { x: event.offsetX, y: event.offsetY };
    const notched =
      deltaMode !== 0 || Math.abs(deltaY) >= 50 || (!!wheelDeltaY && wheelDeltaY % 120 === 0 && !event.ctrlKey);
    if (notched && deltaX === 0 && timeStamp - pannedAt > STREAM_MS) {
      viewport.zoomBy(NOTCH_ZOOM ** -Math.sign(deltaY), true, pixel);
    } else if (event.ctrlKey || event.metaKey) {
      viewport.zoomBy(Math.exp(-clamp(deltaY, -40, 40) / 100), false, pixel);
    } else {
      pannedAt = timeStamp;
      viewport.pan(deltaX, deltaY);
    }
  };
}
