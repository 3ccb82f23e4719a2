import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface Props {
  readonly icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
  /** The key that does the same. */
  readonly shortcut?: string;
  readonly look?: "primary" | "quiet" | "danger";
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Without it, the button submits its form. */
  readonly onClick?: () => unknown;
  readonly children?: ComponentChildren;
}

export function Button({ icon: Icon, label, shortcut, look, pressed, disabled, onClick, children }: Props) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look ?? (children ? "" : "quiet")} ${children ? "" : "icon-only"}`}
      aria-label={label}
      aria-pressed={pressed}
      title={[label, shortcut && `(${shortcut.toUpperCase()})`].filter(Boolean).join(" ") || undefined}
      disabled={disabled}
      onClick={() => onClick?.()}
    >
      {Icon && <Icon size={18} aria-hidden="true" />}
      {children}
    </button>
  );
}
