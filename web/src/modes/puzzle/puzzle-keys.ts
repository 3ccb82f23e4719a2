import { type Shortcuts, usualShortcuts } from "../../room/keyboard/shortcuts";
import type { Origin } from "./origin";
import type { Solver } from "./solver";

export function puzzleKeys(solver: () => Solver, origin: () => Origin, predicts: boolean): Shortcuts {
  return {
    Solve: [
      {
        keys: ["Enter"],
        does: "Check, and once it is solved go on",
        run: ({ toolbox }) => {
          if (toolbox.awaitsEnter) toolbox.useAtCursor();
          else if (solver().replica.isSolved.value) origin().next.value?.go();
          else solver().check();
        },
      },
      { keys: ["r"], does: "Run or pause", run: () => solver().toggleRunning() },
      { keys: ["s"], does: "Step one generation", repeats: true, run: () => solver().step() },
      {
        keys: ["Escape"],
        shown: ["Esc"],
        does: "Reset to your drawing, or drop the tool",
        run: ({ toolbox }) => (solver().replica.atStart.value ? toolbox.drop() : solver().reset()),
      },
      { keys: ["h"], does: "Show a hint", run: () => solver().showHint() },
      { keys: ["l"], does: "Life’s rules", run: (room) => room.show("rules") },
      { keys: ["/"], does: "Chat", run: (room) => room.show("chat") },
      ...usualShortcuts("?"),
    ],
    Move: [
      ...usualShortcuts("ArrowUp", " ", "Shift+ArrowUp", "+"),
      { keys: ["0"], does: "Show the whole puzzle", run: () => solver().camera.showPuzzle() },
    ],
    Edit: usualShortcuts(
      "u",
      "y",
      ...(predicts ? [] : ["d", "e", "p", "m", "i", "t", "f", "n", "c", "Ctrl+c", "Ctrl+x", "Delete"]),
    ),
  };
}
