import { Maximize } from "lucide-preact";
import { compact } from "../../../common/preferences";
import { BoardView } from "../../../room/board/board-view";
import { Inspector } from "../../../room/board/inspector";
import { StatusLine } from "../../../room/board/status-line";
import { ChatPreview } from "../../../room/chat/chat-button";
import { ChatPanel } from "../../../room/chat/chat-panel";
import { ActionBars } from "../../../room/controls/action-bars";
import { StampList } from "../../../room/controls/stamp-list";
import { ToolRail } from "../../../room/controls/tool-rail";
import { useRoom } from "../../../room/use-room";
import { Button } from "../../../ui/button";
import { PageToasts } from "../../../ui/feedback";
import type { Origin } from "../origin";
import type { Solver } from "../solver";
import { Controls, DrawingBar, Prompt } from "./controls";
import { ShareDialog } from "./share-dialog";
import { Task } from "./task";

export function PuzzleWorkspace({ solver, origin }: { solver: Solver; origin: Origin }) {
  const { toolbox, embedding } = useRoom();
  // The puzzle's own header has a button for the chat.
  const hasChatPanel = embedding !== undefined && !compact.value;
  const { camera, replica } = solver;
  const sharing = origin.sharing.value;
  const stopSharing = () => {
    origin.sharing.value = undefined;
  };
  return (
    <main class={solver.showsTools.value ? "puzzle with-tools" : "puzzle"}>
      <div class="puzzle-words">
        <Task solver={solver} origin={origin} />
        {hasChatPanel && <ChatPanel />}
      </div>
      <div class="board-area" onPointerLeave={(event) => event.pointerType === "mouse" && toolbox.putAway()}>
        <BoardView />
        <div class="board-notes">
          <StatusLine />
          <Inspector />
          <PageToasts />
          {!hasChatPanel && <ChatPreview />}
        </div>
        {camera.hasMoved.value && (
          <div class="camera-controls">
            <div class="floating">
              <Button icon={Maximize} label="Show the whole puzzle" shortcut="0" onClick={() => camera.showPuzzle()} />
            </div>
          </div>
        )}
      </div>
      <div class="puzzle-actions">
        <Prompt solver={solver} />
        {/* Over the board they would cover its zones. */}
        <ActionBars />
        {solver.showsTools.value && (
          <div class="more-tools">
            <StampList />
            <ToolRail />
          </div>
        )}
        <DrawingBar solver={solver} />
        <Controls solver={solver} />
      </div>
      {sharing && <ShareDialog id={sharing} title={replica.plan.title} onClose={stopSharing} />}
    </main>
  );
}
