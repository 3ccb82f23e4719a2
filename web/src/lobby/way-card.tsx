import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useOneAtATime } from "../ui/double-press";
import { cellColour } from "../ui/swatch";

interface Props {
  readonly title: string;
  readonly text: string;
  readonly icon: LucideIcon;
  readonly colour: number;
  readonly onPick: () => unknown;
  /** A control for its options. */
  readonly children?: ComponentChildren;
}

/** One of the lobby's main ways to play. */
export function WayCard({ title, text, icon: Icon, colour, onPick, children }: Props) {
  const { busy, run } = useOneAtATime();
  return (
    <li style={{ "--tint": cellColour(colour), "--wash": `var(--wash-${colour})` }}>
      <button type="button" class="card" aria-disabled={busy || undefined} onClick={() => run(onPick)}>
        <Icon size={22} aria-hidden="true" />
        <strong>{title}</strong>
        <span>{text}</span>
      </button>
      {children}
    </li>
  );
}
