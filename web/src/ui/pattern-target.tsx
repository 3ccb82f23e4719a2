import { useEffect, useState } from "preact/hooks";
import { isTyping } from "../common/typing";
import { useOneAtATime } from "./double-press";

/** Takes a pattern that is dropped or pasted anywhere on the page. */
export function PatternTarget({
  invitation,
  onPattern,
}: {
  invitation: string;
  onPattern: (source: Blob | string) => unknown;
}) {
  const [hovering, setHovering] = useState(false);
  const { run } = useOneAtATime();
  useEffect(() => {
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    const isForField = (event: Event, data: DataTransfer | null) => isTyping(event) && !data?.types.includes("Files");
    const take = (event: Event, data: DataTransfer | null) => {
      setHovering(false);
      const source = data?.files[0] ?? data?.getData("text/plain");
      if (!source || isForField(event, data)) return;
      event.preventDefault();
      run(() => onPattern(source));
    };
    const hover = (event: DragEvent) => {
      if (isForField(event, event.dataTransfer)) return;
      event.preventDefault();
      setHovering(true);
    };
    addEventListener("dragover", hover, options);
    addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || setHovering(false), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    addEventListener("paste", (event) => take(event, event.clipboardData), options);
    return () => listeners.abort();
  }, [onPattern]);
  return hovering ? <div class="drop-zone">{invitation}</div> : null;
}
