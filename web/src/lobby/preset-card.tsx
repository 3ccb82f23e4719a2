import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { NewRoom } from "../net/api";
import type { LinkOptions } from "../net/links";
import { startRoom } from "../net/new-room";
import { useOneAtATime } from "../ui/double-press";
import { cellColour } from "../ui/swatch";

interface Props {
  readonly title: string;
  readonly text: string;
  readonly icon: LucideIcon;
  readonly colour: number;
  readonly room: NewRoom;
  readonly options?: LinkOptions;
  /** A control for the preset's options. */
  readonly children?: ComponentChildren;
}

/** Starts a room in one click. */
export function PresetCard({ title, text, icon: Icon, colour, room, options, children }: Props) {
  const { busy, run } = useOneAtATime();
  return (
    <li style={{ "--tint": cellColour(colour) }}>
      <button
        type="button"
        class="card"
        aria-disabled={busy || undefined}
        onClick={() => run(() => startRoom(room, options))}
      >
        <Icon size={22} aria-hidden="true" />
        <strong>{title}</strong>
        <span>{text}</span>
      </button>
      {children}
    </li>
  );
}
