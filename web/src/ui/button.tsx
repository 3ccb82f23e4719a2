import type { LucideIcon } from "lucide-preact";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { useOneAtATime } from "./double-press";

/** Whether the form around a button is being submitted. */
export const Submitting = createContext(false);

interface Props {
  readonly icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
  /** The key that does the same. */
  readonly shortcut?: string;
  readonly look?: "primary" | "quiet" | "danger";
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Set where each of several quick presses is meant, although `onClick` returns a promise. */
  readonly repeats?: boolean;
  /** Without it, the button submits its form. If it returns a promise, further presses are ignored meanwhile. */
  readonly onClick?: () => unknown;
  readonly children?: ComponentChildren;
}

export function Button({ icon: Icon, label, shortcut, look, pressed, disabled, repeats, onClick, children }: Props) {
  const { busy, run } = useOneAtATime();
  const submitting = useContext(Submitting);
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look ?? (children ? "" : "quiet")} ${children ? "" : "icon-only"}`}
      aria-label={label}
      aria-pressed={pressed}
      title={[label, shortcut && `(${shortcut.toUpperCase()})`].filter(Boolean).join(" ") || undefined}
      disabled={disabled}
      aria-disabled={(onClick ? busy : submitting) || undefined}
      onClick={onClick && (() => (repeats ? onClick() : run(onClick)))}
    >
      {Icon && <Icon size={18} aria-hidden="true" />}
      {children}
    </button>
  );
}
