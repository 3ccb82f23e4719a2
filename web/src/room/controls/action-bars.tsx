import { useComputed } from "@preact/signals";
import {
  CaretsToAxisDashedVertical,
  ClipboardPaste,
  Copy,
  Dices,
  Download,
  Microscope,
  RotateCw,
  Scissors,
  Star,
  Timer,
  Trash2,
  X,
} from "lucide-preact";
import { count } from "../../common/text";
import { BUTTON_SCATTER_PERCENT } from "../../editing/board-commands";
import { Button } from "../../ui/button";
import { useRoom } from "../use-room";
import { JumpBar } from "./jump-bar";
import { PastBar } from "./past-bar";
import { TakeBackBar, TooOldBar } from "./undo-bars";

function DraftBar() {
  const { editor } = useRoom();
  const { size } = editor.draft.value;
  return size > 0 ? (
    <div class="floating bar">
      <Button look="primary" onClick={() => editor.placeDraft()}>
        <span>
          Place {count(size, "cell")}
          <span class="key-hint"> (Enter)</span>
        </span>
      </Button>
      <Button icon={X} label="Drop the draft" shortcut="Esc" onClick={() => editor.setDraft(editor.empty)} />
    </div>
  ) : null;
}

function StampBar() {
  const room = useRoom();
  const { stamp, keyboard } = room.toolbox;
  const { name, short } = stamp.stamp.value;
  const kept = useComputed(() => room.keptStamps.find(stamp.stamp.value.pattern)).value;
  const phase = stamp.phaseText.value;
  const aimed = useComputed(() => stamp.aim.value !== undefined).value;
  return (
    <div class="floating bar" role="toolbar" aria-label="Stamp in hand">
      <p class="in-hand">
        <strong class="clipped">{short ?? name}</strong>
        <small class="clipped">{phase ?? count(stamp.pattern.value.cells.length, "cell")}</small>
      </p>
      <Button icon={RotateCw} label="Turn" shortcut="t" onClick={() => stamp.turn()} />
      <Button icon={CaretsToAxisDashedVertical} label="Flip" shortcut="f" onClick={() => stamp.flip()} />
      <Button icon={Timer} label="Next phase" shortcut="n" onClick={() => stamp.stepPhase(1)} />
      <Button
        icon={Star}
        label="Keep in your stamps"
        shortcut={kept ? undefined : "k"}
        pressed={kept !== undefined}
        onClick={() => (kept ? room.keptStamps.remove(kept) : room.keep())}
      />
      {(stamp.byTouch.value || keyboard.value) && (
        <Button look="primary" shortcut="Enter" disabled={!aimed} repeats onClick={() => stamp.place()}>
          Place
        </Button>
      )}
    </div>
  );
}

function SelectionBar() {
  const room = useRoom();
  const { toolbox, exporter, boardCommands, client, playback } = room;
  const { select } = toolbox;
  const area = select.area.value;
  if (!area) return <p class="chip">Drag to select. Drag the selection to move it.</p>;
  const { copied } = exporter;
  return (
    <div class="floating bar wrapping" role="toolbar" aria-label="Selection">
      <p class="roomy-only">
        {area.width}×{area.height}
      </p>
      <Button icon={Copy} label="Copy" shortcut="Ctrl+C" onClick={() => exporter.copy(select.selection.value)} />
      <Button icon={Scissors} label="Cut" shortcut="Ctrl+X" disabled={!select.editable} onClick={() => select.cut()} />
      <Button
        icon={ClipboardPaste}
        label="Paste"
        shortcut="Ctrl+V"
        onClick={() => (copied.value ? room.open(copied.value.text) : room.show("open"))}
      />
      <Button
        icon={Trash2}
        label="Erase the selection"
        shortcut="Delete"
        disabled={!select.editable}
        onClick={() => select.erase()}
      />
      <Button
        icon={Dices}
        label="Scatter in the selection"
        disabled={!client.mayEditWholeBoard.value || playback.inPast.value}
        onClick={() => boardCommands.scatter(BUTTON_SCATTER_PERCENT, area)}
      />
      <Button icon={Star} label="Keep in your stamps" shortcut="k" onClick={() => room.keep()} />
      <Button icon={Microscope} label="Identify the selection" shortcut="o" onClick={() => room.show("identify")} />
      <Button icon={Download} label="Export the selection" onClick={() => room.show("export")} />
    </div>
  );
}

function Hint() {
  const room = useRoom();
  const { toolbox } = room;
  const hint = useComputed(() => {
    if (toolbox.name.value === "inspect")
      return toolbox.cursor.value ? undefined : "Pick a cell to see what becomes of it.";
    return room.mode.hint?.(room);
  }).value;
  return hint ? <p class="chip">{hint}</p> : null;
}

/** The buttons for the current tool, draft or past moment. */
export function ActionBars() {
  const { toolbox } = useRoom();
  const tool = toolbox.name.value;
  return (
    <div class="action-bars">
      <TooOldBar />
      <TakeBackBar />
      {toolbox.mayEdit.value && <DraftBar />}
      {tool === "stamp" && <StampBar />}
      {tool === "select" && <SelectionBar />}
      <PastBar />
      <JumpBar />
      <Hint />
    </div>
  );
}
