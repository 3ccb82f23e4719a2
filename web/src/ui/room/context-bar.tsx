import { useComputed } from "@preact/signals";
import {
  CaretsToAxisDashedVertical,
  Check,
  ClipboardPaste,
  Copy,
  Dices,
  Download,
  GitFork,
  Link,
  RotateCcw,
  RotateCw,
  Scissors,
  Trash2,
  Undo2,
  X,
} from "lucide-preact";
import { total } from "../../protocol/room";
import { copyText } from "../../state/clipboard";
import { BUTTON_SCATTER_PERCENT } from "../../state/controls";
import { touchScreen } from "../../state/preferences";
import { count } from "../../state/words";
import { Button } from "../common/button";
import { useTable } from "./table-context";

function UndoOffer() {
  const { undoStack } = useTable();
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
  const { editor } = useTable();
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
  const { stamp } = useTable().toolbox;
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
  const table = useTable();
  const { toolbox, exporter, controls, session, history } = table;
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
        onClick={() => (copied.value ? table.open(copied.value.text) : table.show("open"))}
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
        disabled={!session.maySweep.value || history.inPast.value}
        onClick={() => controls.scatter(BUTTON_SCATTER_PERCENT, area)}
      />
      <Button icon={Download} label="Export the selection" onClick={() => table.show("export")} />
    </div>
  );
}

function PastBar() {
  const table = useTable();
  const { history, controls, session } = table;
  const restore = async () => {
    const { generation, edit } = history.shown.value.frame.value;
    if (await controls.restore({ generation, edit })) history.goLive();
  };
  return (
    <div class="floating bar" role="toolbar" aria-label="This moment">
      <Button
        icon={Link}
        look="quiet"
        onClick={() => copyText(table.link({ moment: history.moment.value }), "a link to this moment")}
      >
        Copy link
      </Button>
      <Button icon={GitFork} look="quiet" onClick={() => table.fork()}>
        Fork
      </Button>
      {session.maySweep.value && (
        <Button icon={RotateCcw} look="quiet" onClick={restore}>
          Restore
        </Button>
      )}
    </div>
  );
}

/** The next thing for a newcomer to do, until the board has run. */
function Hint() {
  const { session, history, toolbox } = useTable();
  const hint = useComputed(() => {
    const { generation, population } = history.census.value;
    if (toolbox.name.value === "inspect")
      return toolbox.cursor.value ? undefined : "Pick a cell to see what becomes of it.";
    if (toolbox.name.value !== "draw" || session.phase.value || generation > 0) return undefined;
    if (total(population) === 0)
      return touchScreen.value
        ? "Tap to bring cells to life. Two fingers move the board."
        : "Click or drag to bring cells to life, or pick a stamp.";
    return session.mayControl.value ? "Press Run to see what they become." : undefined;
  }).value;
  return hint ? <p class="chip">{hint}</p> : null;
}

/** The actions for whatever the player has in hand. */
export function ContextBar() {
  const { toolbox, history } = useTable();
  const tool = toolbox.name.value;
  return (
    <div class="context">
      <UndoOffer />
      {toolbox.mayEdit.value && <DraftBar />}
      {tool === "stamp" && <StampBar />}
      {tool === "select" && <SelectionBar />}
      {history.inPast.value && <PastBar />}
      <Hint />
    </div>
  );
}
