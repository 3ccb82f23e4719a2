import { toast } from "./feedback";

/** Plain HTTP is no secure context and has no `navigator.clipboard`, but the older command works there. */
function copyByCommand(text: string): boolean {
  const write = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const focused = document.activeElement;
  // Safari copies only while something is selected, and an open dialog makes the rest of the page inert.
  const holder = Object.assign(document.createElement("textarea"), {
    value: " ",
    readOnly: true,
    className: "visually-hidden",
  });
  (focused?.closest("dialog") ?? document.body).append(holder);
  holder.addEventListener("copy", write);
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Resolves to whether the text reached the clipboard. */
export async function copyText(text: string, what: string): Promise<boolean> {
  const copied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => true,
      () => copyByCommand(text),
    );
  if (copied) toast(`Copied ${what}.`);
  else toast("The browser did not allow copying.", "error");
  return copied;
}
