import { toasts } from "../common/feedback";

export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map(({ text, tone }) => (
        <p key={text} class={`toast ${tone}`} role={tone === "error" ? "alert" : undefined}>
          {text}
        </p>
      ))}
    </div>
  );
}
