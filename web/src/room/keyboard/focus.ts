import { computed } from "@preact/signals";
import { when } from "../../common/timing";
import { openDialogs } from "../../ui/dialog";

/** Makes Space and Enter reach the board, instead of pressing the last button again. */
export function focusBoard(): void {
  document.getElementById("board")?.focus({ preventScroll: true });
}

export function focusChat(): void {
  document.querySelector<HTMLElement>(".chat input, .chat .phrases button")?.focus();
}

/** A dialog that closes gives the focus back to the button that opened it, so this waits for that. */
export async function focusBoardAfterDialogs(): Promise<void> {
  await when(computed(() => openDialogs.value.length === 0));
  focusBoard();
}
