import { useEffect, useRef } from "preact/hooks";

/**
 * Keeps the focus in a container when an action takes away what had it. It goes to the row that is now in that place, or
 * else to the container. It never goes to a button, where a second press would act on a row that nobody has read.
 */
export function useKeptFocus(rowSelector: string) {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const container = ref.current;
    if (!container) return;
    const rows = () => [...container.querySelectorAll<HTMLElement>(rowSelector)];
    let last: { element: Node; row: number } | undefined;
    const remember = ({ target }: FocusEvent) => {
      if (target instanceof Node) last = { element: target, row: rows().findIndex((row) => row.contains(target)) };
    };
    const observer = new MutationObserver(() => {
      if (!last || last.element.isConnected || document.activeElement !== document.body) return;
      const upToIt = rows().slice(0, last.row + 1);
      const successor = upToIt.at(-1) ?? container;
      successor.tabIndex = -1;
      successor.focus({ preventScroll: true });
    });
    container.addEventListener("focusin", remember);
    observer.observe(container, { childList: true, subtree: true });
    return () => {
      container.removeEventListener("focusin", remember);
      observer.disconnect();
    };
  }, [rowSelector]);
  return ref;
}
