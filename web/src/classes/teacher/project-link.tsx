import { Projector } from "lucide-preact";
import { useTeacher } from "./teacher";

/** All of a class's links open the same window, so it needs dragging to the projector only once. */
export function ProjectLink({ to, label }: { to: string; label: string }) {
  const { code } = useTeacher().teacher;
  return (
    <a class="button" href={to} target={`projector-${code}`} aria-label={label} title={label}>
      <Projector size={18} aria-hidden="true" /> <span class="wide-only">{label}</span>
    </a>
  );
}
