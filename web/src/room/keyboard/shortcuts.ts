import { toast } from "../../common/feedback";
import { compact } from "../../common/preferences";
import { isTyping } from "../../common/typing";
import { RATES } from "../../editing/board-commands";
import type { ToolName } from "../../tools/toolbox";
import type { RoomContext } from "../room-context";
import { focusBoard, focusChat } from "./focus";

export interface Shortcut {
  /** As `chordOf` names them. */
  readonly keys: readonly string[];
  /** How the list shows them, where that differs. */
  readonly shown?: readonly string[];
  readonly does: string;
  readonly repeats?: true;
  readonly run: (room: RoomContext, key: string, event: KeyboardEvent) => unknown;
}

/** By the heading that `?` lists them under. */
export type Shortcuts = Readonly<Record<string, readonly Shortcut[]>>;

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

function onDigit({ client, boardCommands, playback, toolbox }: RoomContext, key: string): void {
  // 9 is ten generations a second, and each lower digit the next slower rate.
  const rate = RATES[RATES.indexOf(10) - 9 + Number(key)] ?? 10;
  if (playback.inPast.value) playback.rate.value = rate;
  else if (client.mode.running.value) client.send({ type: "speed", rate });
  else boardCommands.scatter(Number(key) * 10, toolbox.select.area.value);
}

function onEnter({ editor, client, playback, toolbox }: RoomContext): void {
  if (playback.inPast.value) playback.togglePlaying();
  else if (toolbox.awaitsEnter) toolbox.useAtCursor();
  else if (editor.draft.value.size) editor.placeDraft();
  else if (client.mode.playersControl) client.send({ type: "run" });
}

/** Closes the topmost thing, or cancels a jump. Returns false if there was none. */
function closeSomething({ client, playback, toolbox, undo, takeBackOffer }: RoomContext): boolean {
  if (playback.inPast.value) playback.goLive();
  else if (undo.tooOld.value) undo.tooOld.value = undefined;
  else if (client.info.value.jump && client.mayControl.value) client.send({ type: "pause" });
  else if (toolbox.drop()) return true;
  else if (takeBackOffer.current.value?.own === false) takeBackOffer.dismiss();
  else return false;
  return true;
}

function onEscape(room: RoomContext): void {
  const { escapeGuard, boardCommands, client } = room;
  if (closeSomething(room)) escapeGuard.noteClosing();
  else if (!client.mayEditWholeBoard.value) return;
  else if (escapeGuard.justClosed) {
    escapeGuard.noteClosing();
    toast("Nothing more to close. In a moment, Esc clears the board.");
  } else boardCommands.clear({ pause: true });
}

/** A held key waits for each answer, so that it stops when the player lets go. */
function going(direction: "undo" | "redo"): Shortcut["run"] {
  return (room, _, { repeat }) => (repeat && room.undo.waiting) || room.go(direction);
}

function tool(name: ToolName, does: string): Shortcut {
  return { keys: [TOOL_KEYS[name]], does, run: ({ toolbox }) => toolbox.choose(name) };
}

const USUAL: Shortcuts = {
  Play: [
    {
      keys: ["r"],
      does: "Run or pause",
      run: (room) => (room.playback.inPast.value ? room.playback.togglePlaying() : room.boardCommands.toggleRunning()),
    },
    {
      keys: ["s"],
      does: "Step one generation",
      repeats: true,
      run: (room) => (room.playback.inPast.value ? room.playback.stepForward() : room.boardCommands.step()),
    },
    { keys: ["Enter"], does: "Place the stamp or draft, or run", run: onEnter },
    { keys: [..."123456789"], shown: ["1–9"], does: "Paused: scatter 10–90%. Running: speed", run: onDigit },
    { keys: ["Escape"], shown: ["Esc"], does: "Drop the draft or tool, else pause and clear", run: onEscape },
    { keys: ["b"], does: "Step back in history", repeats: true, run: (room) => room.playback.stepBack() },
    { keys: ["j"], does: "Go to a generation", run: (room) => room.show("goTo") },
    { keys: ["l"], does: "Return to the live board", run: (room) => room.playback.goLive() },
    { keys: ["/"], does: "Chat", run: (room) => (compact.value ? room.show("chat") : focusChat()) },
    { keys: ["?"], does: "List the keys", run: (room) => room.show("keys") },
  ],
  Move: [
    {
      keys: ARROWS,
      shown: ["Arrows"],
      does: "Move the cell cursor",
      repeats: true,
      run: (room, key) => room.toolbox.moveCursor(...direction(key)),
    },
    {
      keys: [" "],
      shown: ["Space"],
      does: "Toggle the cell, or use the tool on it",
      run: (room) => room.toolbox.useAtCursor(),
    },
    {
      keys: ARROWS.map((arrow) => `Shift+${arrow}`),
      shown: ["Shift+Arrows"],
      does: "Pan",
      repeats: true,
      run: (room, key) => room.viewport.pan(direction(key)[0] * PAN_PIXELS, direction(key)[1] * PAN_PIXELS, true),
    },
    {
      keys: ["+", "=", "-"],
      shown: ["+", "−"],
      does: "Zoom",
      repeats: true,
      run: (room, key) => room.viewport.zoomBy(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP, true),
    },
    { keys: ["0"], does: "Fit the pattern", run: (room) => room.cameraController.fit() },
    { keys: ["g"], does: "Follow the pattern", run: (room) => room.cameraController.togglePatternFollowing() },
  ],
  Tools: [
    tool("draw", "Draw"),
    tool("erase", "Erase"),
    tool("stamp", "Stamp"),
    tool("select", "Select"),
    tool("inspect", "Inspect a cell"),
    tool("pan", "Pan by dragging"),
    { keys: ["t"], does: "Turn the stamp", run: (room) => room.toolbox.stamp.turn() },
    { keys: ["f"], does: "Flip the stamp", run: (room) => room.toolbox.stamp.flip() },
    {
      keys: ["n"],
      shown: ["n", "Shift+n"],
      does: "Step the stamp’s phase on, or back",
      repeats: true,
      run: (room, _, { shiftKey }) =>
        room.toolbox.name.value === "stamp" && room.toolbox.stamp.stepPhase(shiftKey ? -1 : 1),
    },
    { keys: ["k"], does: "Keep the selection or stamp", run: (room) => room.keep() },
    { keys: ["o"], does: "Identify the selection or the board", run: (room) => room.show("identify") },
    { keys: ["c"], does: "Open the catalogue", run: (room) => room.show("catalogue") },
  ],
  Edit: [
    { keys: ["u", "Ctrl+z"], does: "Undo your own edit", repeats: true, run: going("undo") },
    {
      keys: ["y", "Ctrl+y", "Ctrl+Shift+z"],
      shown: ["y", "Ctrl+y"],
      does: "Redo",
      repeats: true,
      run: going("redo"),
    },
    { keys: ["Ctrl+a"], does: "Select all", run: (room) => room.toolbox.selectAll() },
    {
      keys: ["Ctrl+c"],
      does: "Copy the selection or board as RLE",
      run: (room) => room.exporter.copy(room.toolbox.select.selection.value),
    },
    { keys: ["Ctrl+x"], does: "Cut the selection", run: (room) => room.toolbox.select.cut() },
    // The browser's own paste event does the work, as it alone may read the clipboard.
    { keys: [], shown: ["Ctrl+v"], does: "Paste a pattern", run: () => {} },
    {
      keys: ["Delete", "Backspace"],
      shown: ["Delete"],
      does: "Erase the selection",
      run: (room) => room.toolbox.select.erase(),
    },
  ],
};

/** The usual shortcuts that these keys have, for a mode that takes only some. */
export function usualShortcuts(...wanted: string[]): Shortcut[] {
  const all = Object.values(USUAL).flat();
  return wanted.flatMap((key) => all.filter(({ keys }) => keys.includes(key)));
}

export function shortcutsOf({ mode }: RoomContext): Shortcuts {
  return mode.shortcuts ?? USUAL;
}

function chordOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const control = ctrlKey || metaKey;
  // For a character, Shift is part of typing it, as for the digits on a French keyboard.
  const shifted = shiftKey && (control || key.length > 1);
  return `${control ? "Ctrl+" : ""}${shifted ? "Shift+" : ""}${key.length === 1 ? key.toLowerCase() : key}`;
}

/** Whether the browser or the focused control has its own use for the key. */
function isTaken(event: KeyboardEvent, chord: string): boolean {
  const on = (selector: string) => event.target instanceof Element && event.target.matches(selector);
  if (event.altKey || isTyping(event) || document.querySelector("dialog[open]")) return true;
  // An Escape that closes a list of choices must not clear the board as well.
  // A digit picks from the list.
  if (chord === "Escape" || /^\d$/.test(chord)) return on("select");
  if (chord === "Ctrl+c") return !!getSelection()?.toString();
  return ARROWS.includes(event.key)
    ? on("input, select")
    : (chord === " " || chord === "Enter") && on("button, a, select");
}

export function handleKey(room: RoomContext, event: KeyboardEvent): void {
  const chord = chordOf(event);
  const shortcut = Object.values(shortcutsOf(room))
    .flat()
    .find(({ keys }) => keys.includes(chord));
  const taken = isTaken(event, chord);
  if (chord !== "Escape") room.escapeGuard.reset();
  else if (taken || event.repeat) room.escapeGuard.noteClosing();
  if (!shortcut || taken) return;
  event.preventDefault();
  // Arrows focus the board, so that Space then toggles a cell instead of pressing the last button.
  if (ARROWS.includes(chord)) focusBoard();
  if (!event.repeat || shortcut.repeats) shortcut.run(room, chord, event);
}
