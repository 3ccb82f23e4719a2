import { RATES } from "../state/controls";
import type { Table } from "../state/table";
import type { ToolName } from "./toolbox";

export interface Shortcut {
  /** As `chordOf` names them. */
  readonly keys: readonly string[];
  /** How the list shows them, where that differs. */
  readonly shown?: readonly string[];
  readonly does: string;
  readonly repeats?: true;
  readonly run: (table: Table, key: string) => unknown;
}

export const TOOL_KEYS: Readonly<Record<ToolName, string>> = {
  draw: "d",
  erase: "e",
  stamp: "p",
  select: "m",
  inspect: "i",
  pan: "h",
};
export const ZOOM_STEP = 1.5;
const PAN_PIXELS = 96;
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

function direction(key: string): [number, number] {
  const along = (less: string, more: string) => Number(key.endsWith(more)) - Number(key.endsWith(less));
  return [along("Left", "Right"), along("Up", "Down")];
}

function onDigit({ session, controls, history, toolbox }: Table, key: string): void {
  // 9 is ten generations a second, and each lower digit the next slower rate.
  const rate = RATES[RATES.indexOf(10) - 9 + Number(key)] ?? 10;
  if (history.inPast.value) history.rate.value = rate;
  else if (session.running.value) session.send({ type: "speed", rate });
  else controls.scatter(Number(key) * 10, toolbox.select.area.value);
}

function onEnter({ editor, session, history }: Table): void {
  if (history.inPast.value) history.togglePlaying();
  else if (editor.draft.value.size) editor.placeDraft();
  else if (!session.phase.value) session.send({ type: "run" });
}

function onEscape({ history, toolbox, controls, session }: Table): void {
  if (history.inPast.value) history.goLive();
  else if (!toolbox.drop() && session.maySweep.value) controls.clear({ pause: true });
}

function tool(name: ToolName, does: string): Shortcut {
  return { keys: [TOOL_KEYS[name]], does, run: ({ toolbox }) => toolbox.choose(name) };
}

/** Every shortcut, by the heading that `?` lists it under. */
export const SHORTCUTS: Readonly<Record<string, readonly Shortcut[]>> = {
  Play: [
    {
      keys: ["r"],
      does: "Run or pause",
      run: (t) => (t.history.inPast.value ? t.history.togglePlaying() : t.controls.toggleRunning()),
    },
    {
      keys: ["s"],
      does: "Step one generation",
      repeats: true,
      run: (t) => (t.history.inPast.value ? t.history.stepForward() : t.controls.step()),
    },
    { keys: ["Enter"], does: "Place the draft, or run", run: onEnter },
    { keys: [..."123456789"], shown: ["1–9"], does: "Paused: scatter 10–90%. Running: speed", run: onDigit },
    { keys: ["Escape"], shown: ["Esc"], does: "Drop the draft or tool, else pause and clear", run: onEscape },
    { keys: ["b"], does: "Step back in history", repeats: true, run: (t) => t.history.stepBack() },
    { keys: ["l"], does: "Return to the live board", run: (t) => t.history.goLive() },
    { keys: ["?"], does: "List the keys", run: (t) => t.show("keys") },
  ],
  Move: [
    {
      keys: ARROWS,
      shown: ["Arrows"],
      does: "Move the cell cursor",
      repeats: true,
      run: (t, key) => t.toolbox.moveCursor(...direction(key)),
    },
    {
      keys: [" "],
      shown: ["Space"],
      does: "Toggle the cell, or use the tool on it",
      run: (t) => t.toolbox.useAtCursor(),
    },
    {
      keys: ARROWS.map((arrow) => `Shift+${arrow}`),
      shown: ["Shift+Arrows"],
      does: "Pan",
      repeats: true,
      run: (t, key) => t.viewport.pan(direction(key)[0] * PAN_PIXELS, direction(key)[1] * PAN_PIXELS, true),
    },
    {
      keys: ["+", "=", "-"],
      shown: ["+", "−"],
      does: "Zoom",
      repeats: true,
      run: (t, key) => t.viewport.zoomBy(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP, true),
    },
    { keys: ["0"], does: "Fit the pattern", run: (t) => t.director.fit() },
  ],
  Tools: [
    tool("draw", "Draw"),
    tool("erase", "Erase"),
    tool("stamp", "Stamp"),
    tool("select", "Select"),
    tool("inspect", "Inspect a cell"),
    tool("pan", "Pan by dragging"),
    { keys: ["t"], does: "Turn the stamp", run: (t) => t.toolbox.stamp.turn() },
    { keys: ["f"], does: "Flip the stamp", run: (t) => t.toolbox.stamp.flip() },
    { keys: ["c"], does: "Open the catalogue", run: (t) => t.show("catalogue") },
  ],
  Edit: [
    { keys: ["u", "Ctrl+z"], does: "Undo", repeats: true, run: (t) => t.undoStack.undo() },
    {
      keys: ["y", "Ctrl+y", "Ctrl+Shift+z"],
      shown: ["y", "Ctrl+y"],
      does: "Redo",
      repeats: true,
      run: (t) => t.undoStack.redo(),
    },
    { keys: ["Ctrl+a"], does: "Select all", run: (t) => t.toolbox.selectAll() },
    {
      keys: ["Ctrl+c"],
      does: "Copy the selection or board as RLE",
      run: (t) => t.exporter.copy(t.toolbox.select.area.value),
    },
    { keys: ["Ctrl+x"], does: "Cut the selection", run: (t) => t.toolbox.select.cut() },
    // The browser's own paste event does the work, as it alone may read the clipboard.
    { keys: [], shown: ["Ctrl+v"], does: "Paste a pattern", run: () => {} },
    {
      keys: ["Delete", "Backspace"],
      shown: ["Delete"],
      does: "Erase the selection",
      run: (t) => t.toolbox.select.erase(),
    },
  ],
};

function chordOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const control = ctrlKey || metaKey;
  // For a character, Shift is part of typing it, as for the digits on a French keyboard.
  const shifted = shiftKey && (control || key.length > 1);
  return `${control ? "Ctrl+" : ""}${shifted ? "Shift+" : ""}${key.length === 1 ? key.toLowerCase() : key}`;
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("input:not([type=range]), textarea");
}

/** Whether the browser or the focused control has its own use for the key. */
function isTaken(event: KeyboardEvent, chord: string): boolean {
  const on = (selector: string) => event.target instanceof Element && event.target.matches(selector);
  if (event.altKey || isTyping(event) || document.querySelector("dialog[open]")) return true;
  // An Escape that closes a list of choices must not clear the board as well.
  if (chord === "Escape") return on("select");
  if (chord === "Ctrl+c") return !!getSelection()?.toString();
  return ARROWS.includes(event.key)
    ? on("input, select")
    : (chord === " " || chord === "Enter") && on("button, a, select");
}

export function handleKey(table: Table, event: KeyboardEvent): void {
  const chord = chordOf(event);
  const shortcut = Object.values(SHORTCUTS)
    .flat()
    .find(({ keys }) => keys.includes(chord));
  if (!shortcut || isTaken(event, chord)) return;
  event.preventDefault();
  // The cell cursor takes the focus with it, so that Space toggles instead of pressing the last button.
  if (ARROWS.includes(chord)) document.getElementById("board")?.focus();
  if (!event.repeat || shortcut.repeats) shortcut.run(table, chord);
}
