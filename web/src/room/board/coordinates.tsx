import { useComputed } from "@preact/signals";
import { Crosshair } from "lucide-preact";
import { between, clip, locate } from "../../life/geometry";
import { useRoom } from "../use-room";

/** The cell under the cursor. Without a cursor, as between touches, it is the last one, or else the screen's middle. */
export function Coordinates() {
  const { toolbox, client } = useRoom();
  const text = useComputed(() => {
    const cell = toolbox.cellInSight(toolbox.lastCursor.value);
    const { x, y } = locate(client.world, cell.x, cell.y) ?? clip(client.world, between(cell, cell));
    return `${x}, ${y}`;
  });
  return (
    <p class="coordinates" data-testid="coordinates" title="The cursor’s cell">
      <Crosshair size={12} aria-hidden="true" />
      {text}
    </p>
  );
}
