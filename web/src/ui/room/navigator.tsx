import { Maximize, Minus, Plus } from "lucide-preact";
import { useCallback } from "preact/hooks";
import { framing, toWorld } from "../../camera/camera";
import { covers, type Size, wholeBoard } from "../../life/geometry";
import type { Context } from "../../render/canvas";
import { mappedArea, paintMinimap } from "../../render/minimap";
import { sceneOf } from "../../render/scene";
import type { Table } from "../../state/table";
import { ZOOM_STEP } from "../../tools/keys";
import { Button } from "../common/button";
import { Painting } from "../common/painting";
import { useTable } from "./table-context";

function mapCamera({ session, viewport }: Table, size: Size) {
  return framing(mappedArea(session.world, viewport.visible.value, session.overview.value), size);
}

/** It shows only while some of the board is off screen. */
function Minimap() {
  const table = useTable();
  const { session, viewport } = table;
  const { world } = session;
  const paint = useCallback(
    (context: Context, screen: Size) =>
      paintMinimap(
        context,
        sceneOf({ world, camera: mapCamera(table, screen), screen }),
        session.overview.value,
        viewport.visible.value,
      ),
    [table, world, session, viewport],
  );
  const everything = world.topology === "plane" ? session.overview.value?.bounds : wholeBoard(world);
  if (!everything || session.phase.value || covers(world, viewport.visible.value, everything)) return null;

  const steer = ({ currentTarget, offsetX, offsetY, buttons, type }: PointerEvent) => {
    // A plane's map moves with the camera, so a drag would chase itself.
    if (buttons !== 1 || !(currentTarget instanceof Element) || (type === "pointermove" && world.topology === "plane"))
      return;
    const size = currentTarget.getBoundingClientRect();
    viewport.lookAt(toWorld(mapCamera(table, size), size, { x: offsetX, y: offsetY }), type === "pointerdown");
  };
  const shape = world.topology === "plane" ? 4 / 3 : world.width / world.height;
  return (
    <div
      class="minimap"
      role="img"
      aria-label="Minimap"
      style={{ "--shape": shape }}
      onPointerDown={steer}
      onPointerMove={steer}
    >
      <Painting paint={paint} />
    </div>
  );
}

export function Navigator() {
  const { viewport, director } = useTable();
  return viewport.locked.value ? null : (
    <div class="navigator">
      <Minimap />
      <div class="floating zoom">
        <Button icon={Plus} label="Zoom in" shortcut="+" onClick={() => viewport.zoomBy(ZOOM_STEP, true)} />
        <Button icon={Minus} label="Zoom out" shortcut="-" onClick={() => viewport.zoomBy(1 / ZOOM_STEP, true)} />
        <Button icon={Maximize} label="Fit the pattern" shortcut="0" onClick={() => director.fit()} />
      </div>
    </div>
  );
}
