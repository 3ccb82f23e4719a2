import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Size } from "../../life/geometry";
import { type Context2D, contextOf, paintOnChange } from "../../render/canvas";

/** Reports an element's size in CSS pixels, also when only the screen's density changes. */
export function useSize(ref: RefObject<Element | null>, onSize: (size: Size) => void): void {
  const latest = useRef(onSize);
  latest.current = onSize;
  useEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const report = () => {
      const { width, height } = element.getBoundingClientRect();
      latest.current({ width, height });
    };
    const observer = new ResizeObserver(report);
    observer.observe(element);
    addEventListener("resize", report);
    return () => {
      observer.disconnect();
      removeEventListener("resize", report);
    };
  }, [ref]);
}

/** A decorative canvas that fills its parent, and is painted again when a signal that `paint` reads changes. */
export function Painting({ paint }: { paint: (context: Context2D, size: Size) => void }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const size = useSignal<Size>({ width: 0, height: 0 });
  useSize(ref, (measured) => {
    size.value = measured;
  });
  useEffect(
    () =>
      paintOnChange(
        () => size.value.width * size.value.height > 1 && ref.current && paint(contextOf(ref.current), size.value),
      ),
    [paint, size],
  );
  return (
    <span class="painting" aria-hidden="true">
      <canvas ref={ref} />
    </span>
  );
}
