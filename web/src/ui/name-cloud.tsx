import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSize } from "./canvas/painting";

const FONT_PIXELS = { most: 28, least: 6 };

function shrinkToFit(list: HTMLElement | null): void {
  for (let pixels = FONT_PIXELS.most; list && pixels >= FONT_PIXELS.least; pixels--) {
    list.style.fontSize = `${pixels}px`;
    if (list.scrollHeight <= list.clientHeight) return;
  }
}

/** A list of names in the largest print at which all fit, since nobody scrolls a projector. */
export function NameCloud({ label, children }: { label: string; children: ComponentChildren }) {
  const list = useRef<HTMLUListElement>(null);
  useSize(list, () => shrinkToFit(list.current));
  useLayoutEffect(() => shrinkToFit(list.current));
  return (
    <ul ref={list} class="name-cloud" aria-label={label}>
      {children}
    </ul>
  );
}
