import { useCallback, useEffect } from "preact/hooks";
import { compact } from "../../state/preferences";
import { handleKey } from "../../tools/keys";
import { PatternTarget } from "../common/pattern-target";
import { Dialogs } from "../dialogs/dialogs";
import { MatchBar } from "../match/match-bar";
import { MatchCard } from "../match/match-card";
import { Scoreboard } from "../match/scoreboard";
import { BoardView } from "./board-view";
import { ContextBar } from "./context-bar";
import { Header } from "./header";
import { Inspector } from "./inspector";
import { Navigator } from "./navigator";
import { Players } from "./players";
import { StampPalette } from "./stamp-palette";
import { StatusLine } from "./status-line";
import { useTable } from "./table-context";
import { TimelineBar } from "./timeline-bar";
import { ToolRail } from "./tool-rail";
import { Transport } from "./transport";

/** After a click on a button, the keys belong to the board again. Pressing one by key keeps the focus. */
function refocusBoard({ detail, target }: MouseEvent): void {
  if (detail > 0 && target instanceof Element && target.closest("button") && !target.closest("dialog")) {
    document.getElementById("board")?.focus({ preventScroll: true });
  }
}

export function RoomLayout() {
  const table = useTable();
  const phase = table.session.phase.value;
  const inPlay = phase !== undefined && phase !== "finished";
  useEffect(() => {
    const listeners = new AbortController();
    addEventListener("keydown", (event) => handleKey(table, event), { signal: listeners.signal });
    addEventListener("click", refocusBoard, { signal: listeners.signal, capture: true });
    return () => listeners.abort();
  }, [table]);
  const open = useCallback(
    (source: Blob | string) => {
      table.show(undefined);
      table.open(source);
    },
    [table],
  );

  return (
    <div class="room">
      <Header />
      <main class="workspace">
        {phase && <Scoreboard />}
        <div class="stage" onPointerLeave={(event) => event.pointerType === "mouse" && table.toolbox.putAway()}>
          <BoardView />
          <StatusLine />
          <Inspector />
          <Navigator />
          <ContextBar />
          {phase && <MatchCard />}
        </div>
        <ToolRail />
        <div class="side">
          <StampPalette />
          {!compact.value && <Players />}
        </div>
        <div class="deck">
          {inPlay ? (
            <MatchBar />
          ) : (
            <>
              <Transport />
              <TimelineBar />
            </>
          )}
        </div>
      </main>
      <Dialogs />
      <PatternTarget invitation="Drop the pattern to aim and place it" onPattern={open} />
    </div>
  );
}
