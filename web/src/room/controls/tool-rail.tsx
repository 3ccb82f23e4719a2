import { Eraser, Hand, type LucideIcon, Pencil, Redo2, ScanSearch, SquareDashed, Stamp, Undo2 } from "lucide-preact";
import type { ToolName } from "../../tools/toolbox";
import { Button } from "../../ui/button";
import { TOOL_KEYS } from "../keyboard/shortcuts";
import { useRoom } from "../use-room";

const TOOLS: readonly [name: ToolName, label: string, icon: LucideIcon][] = [
  ["draw", "Draw", Pencil],
  ["erase", "Erase", Eraser],
  ["stamp", "Stamp", Stamp],
  ["select", "Select", SquareDashed],
  ["inspect", "Inspect", ScanSearch],
  ["pan", "Pan", Hand],
];

export function ToolRail() {
  const room = useRoom();
  const { toolbox, undo } = room;
  const inPast = room.playback.inPast.value;
  return (
    <div class="tool-rail" role="toolbar" aria-label="Tools">
      <div class="tools">
        {TOOLS.map(([name, label, icon]) => (
          <Button
            key={name}
            icon={icon}
            label={label}
            shortcut={TOOL_KEYS[name]}
            pressed={toolbox.name.value === name}
            disabled={!toolbox.allows(name)}
            onClick={() => toolbox.choose(name)}
          />
        ))}
      </div>
      <hr />
      <Button
        icon={Undo2}
        label="Undo"
        shortcut="u"
        disabled={inPast || !undo.canUndo.value}
        onClick={() => room.go("undo")}
      />
      <Button
        icon={Redo2}
        label="Redo"
        shortcut="y"
        disabled={inPast || !undo.canRedo.value}
        onClick={() => room.go("redo")}
      />
    </div>
  );
}
