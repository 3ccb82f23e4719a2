import { useComputed } from "@preact/signals";
import {
  CaretsToAxisDashedVertical,
  Check,
  ClipboardPaste,
  Copy,
  Dices,
  Download,
  RotateCw,
  Scissors,
  Trash2,
  Undo2,
  X,
} from "lucide-preact";
import { count } from "../common/text";
import { BUTTON_SCATTER_PERCENT } from "../editing/board-commands";
import { Button } from "../ui/button";
import { PastBar } from "./past-bar";
import { useRoom } from "./use-room";

function UndoOffer() {
  const { undoStack } = useRoom();
  const offer = undoStack.offer.value;
  return offer ? (
    <div class="floating bar" role="status">
      <p class="clipped">{offer.text}</p>
      <Button icon={Undo2} onClick={() => undoStack.undo()}>
        Undo<span class="key-hint"> (U)</span>
      </Button>
    </div>
  ) : null;
}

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
  const { stamp } = useRoom().toolbox;
  const { name, short, pattern } = stamp.stamp.value;
  const aimed = useComputed(() => stamp.aim.value !== undefined).value;
  return (
    <div class="floating bar" role="toolbar" aria-label="Stamp in hand">
      <p class="clipped">
        <strong>{short ?? name}</strong> <small>{count(pattern.cells.length, "cell")}</small>
      </p>
      <Button icon={RotateCw} label="Turn" shortcut="t" onClick={() => stamp.turn()} />
      <Button icon={CaretsToAxisDashedVertical} label="Flip" shortcut="f" onClick={() => stamp.flip()} />
      {stamp.byTouch.value && (
        <Button icon={Check} look="primary" disabled={!aimed} onClick={() => stamp.place()}>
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
    <div class="floating bar" role="toolbar" aria-label="Selection">
      <p class="roomy-only">
        {area.width}×{area.height}
      </p>
      <Button icon={Copy} label="Copy" shortcut="Ctrl+C" onClick={() => exporter.copy(area)} />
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
      <UndoOffer />
      {toolbox.mayEdit.value && <DraftBar />}
      {tool === "stamp" && <StampBar />}
      {tool === "select" && <SelectionBar />}
      <PastBar />
      <Hint />
    </div>
  );
}
