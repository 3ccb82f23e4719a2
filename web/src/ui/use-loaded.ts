import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../common/text";

/**
 * Loads something when `key` changes, and again every `refreshMs` while the page is in view. The last value stays
 * until the next one comes.
 */
export function useLoaded<T>(key: string, load: () => Promise<T>, refreshMs?: number): { value?: T; error?: string } {
  const [state, setState] = useState<{ value?: T; error?: string }>({});
  useEffect(() => {
    let current = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const refresh = async (first: boolean) => {
      if (first || !document.hidden) {
        await load().then(
          (value) => current && setState({ value }),
          (error) => current && setState(({ value }) => ({ value, error: messageOf(error) })),
        );
      }
      if (current && refreshMs) timer = setTimeout(() => refresh(false), refreshMs);
    };
    refresh(true);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [key, refreshMs]);
  return state;
}
