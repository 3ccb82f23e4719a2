import { useSignal } from "@preact/signals";
import { sleep } from "../common/timing";

/** The two presses of a double click or a double tap come within this time, and this many pixels. */
const DOUBLE_PRESS_MS = 400;
const DOUBLE_PRESS_PIXELS = 12;

/**
 * Keeps a control from doing its job twice. An action that returns a promise makes the control `busy`, and deaf, until
 * the promise has settled and a double click is over. Any other action may be repeated at once.
 */
export function useOneAtATime(): { busy: boolean; run: (action: () => unknown) => void } {
  const busy = useSignal(false);
  const run = async (action: () => unknown) => {
    if (busy.peek()) return;
    const result = action();
    if (!(result instanceof Promise)) return;
    busy.value = true;
    await sleep(DOUBLE_PRESS_MS);
    await result.finally(() => {
      busy.value = false;
    });
  };
  return { busy: busy.value, run };
}

/** When a button goes away on the first press of a double click, keeps the second from whatever is there instead. */
export function stopPressesFallingThrough(): void {
  let first: { button: Element; click: MouseEvent } | undefined;
  let fellThrough = false;
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onPointerDown = (event: PointerEvent) => {
    fellThrough =
      first !== undefined &&
      event.timeStamp - first.click.timeStamp < DOUBLE_PRESS_MS &&
      Math.hypot(event.x - first.click.x, event.y - first.click.y) < DOUBLE_PRESS_PIXELS &&
      !first.button.contains(document.elementFromPoint(first.click.x, first.click.y));
    first = undefined;
    if (fellThrough) swallow(event);
  };
  const onClick = (click: MouseEvent) => {
    // A click that a key makes has no place, and no press before it.
    if (click.detail === 0) return;
    if (fellThrough) return swallow(click);
    const button = click.target instanceof Element && click.target.closest("button");
    first = button ? { button, click } : undefined;
  };
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
