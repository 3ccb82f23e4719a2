import { useCallback, useEffect } from "preact/hooks";
import { compact } from "../common/preferences";
import { PageToasts } from "../ui/feedback";
import { PatternTarget } from "../ui/pattern-target";
import { BoardView } from "./board/board-view";
import { CameraControls } from "./board/camera-controls";
import { Coordinates } from "./board/coordinates";
import { Inspector } from "./board/inspector";
import { StatusLine } from "./board/status-line";
import { ChatPreview } from "./chat/chat-button";
import { ChatPanel } from "./chat/chat-panel";
import { ActionBars } from "./controls/action-bars";
import { StampList } from "./controls/stamp-list";
import { ToolRail } from "./controls/tool-rail";
import { Dialogs } from "./dialogs/dialogs";
import { Header } from "./header";
import { focusBoard } from "./keyboard/focus";
import { handleKey } from "./keyboard/shortcuts";
import { Players } from "./players/players";
import { useRoom } from "./use-room";

/** Gives the focus back to the board after a click on a button, so that Space and Enter reach the board. */
function refocusBoard({ detail, target }: MouseEvent): void {
  if (detail > 0 && target instanceof Element && target.closest("button") && !target.closest("dialog")) {
    focusBoard();
  }
}

function UsualWorkspace() {
  const room = useRoom();
  const { Banner, Card, Footer } = room.mode;
  const Brief = room.embedding?.Brief;
  return (
    <main class="workspace">
      {Banner && <Banner />}
      <div class="board-area" onPointerLeave={(event) => event.pointerType === "mouse" && room.toolbox.putAway()}>
        <BoardView />
        <div class="board-notes">
          <StatusLine />
          <Inspector />
          <PageToasts />
          {compact.value && <ChatPreview />}
        </div>
        <CameraControls />
        <Coordinates />
        <ActionBars />
        {Card && <Card />}
      </div>
      <ToolRail />
      <div class="side">
        {Brief && <Brief />}
        <StampList />
        {!compact.value && (!room.embedding || room.embedding.isShared?.value) && <Players />}
        {!compact.value && <ChatPanel />}
      </div>
      <div class="room-footer">{Footer && <Footer />}</div>
    </main>
  );
}

export function RoomLayout() {
  const room = useRoom();
  const { Workspace = UsualWorkspace } = room.mode;
  useEffect(() => {
    const listeners = new AbortController();
    addEventListener("keydown", (event) => handleKey(room, event), { signal: listeners.signal });
    addEventListener("pointerdown", () => room.escapeGuard.reset(), { signal: listeners.signal });
    addEventListener("click", refocusBoard, { signal: listeners.signal, capture: true });
    return () => listeners.abort();
  }, [room]);
  const open = useCallback(
    (source: Blob | string) => {
      room.show(undefined);
      room.open(source);
    },
    [room],
  );

  return (
    <div class="room">
      <Header />
      <Workspace />
      <Dialogs />
      <PatternTarget invitation="Drop the pattern to aim and place it" onPattern={open} />
    </div>
  );
}
