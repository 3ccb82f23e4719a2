import { Check, Hand, type LucideIcon, Pencil, WifiOff } from "lucide-preact";
import type { Status } from "./wall";

/** Each has a shape of its own, so that no colour has to be told from another. */
export const STATUSES: Readonly<Record<Status, { name: string; icon: LucideIcon }>> = {
  working: { name: "working", icon: Pencil },
  solved: { name: "solved", icon: Check },
  asking: { name: "asking for help", icon: Hand },
  away: { name: "away", icon: WifiOff },
};

export function StatusMark({ status }: { status: Status }) {
  const { name, icon: Icon } = STATUSES[status];
  return (
    <span class={`status-mark ${status}`} role="img" aria-label={name} title={name}>
      <Icon size={13} strokeWidth={2.75} />
    </span>
  );
}
