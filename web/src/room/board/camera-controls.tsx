import { computed, type ReadonlySignal, useComputed } from "@preact/signals";
import { LocateFixed, Maximize, Minus, Plus } from "lucide-preact";
import { useCallback, useMemo } from "preact/hooks";
import { framing, toWorld } from "../../camera/camera";
import { covers, type Size, wholeBoard } from "../../life/geometry";
import type { Context2D } from "../../render/canvas";
import { MinimapLayer, mappedArea, type Survey } from "../../render/minimap";
import { sceneOf } from "../../render/scene";
import { Button } from "../../ui/button";
import { Painting } from "../../ui/canvas/painting";
import { ZOOM_STEP } from "../keyboard/shortcuts";
import type { RoomContext } from "../room-context";
import { useRoom } from "../use-room";

/** A close-up that shows more of the board's width than this needs no map. */
const CLOSE_UP_SHARE = 0.6;

/** Of the board on screen. It changes no more often than the figures do. */
function surveyOf({ playback }: RoomContext): ReadonlySignal<Survey> {
  return computed(() => {
    const { board, bounds, isWhole, overviews } = playback.shown.value;
    const whole = playback.throttledFrame.value && isWhole.value;
    return { board: whole ? board : undefined, overviews: overviews.value, bounds: bounds.peek() };
  });
}

/** Shown only while some of the board is off screen. */
function Minimap() {
  const room = useRoom();
  const { client, viewport } = room;
  const { world } = client;
  const survey = useMemo(() => surveyOf(room), [room]);
  const layer = useMemo(() => new MinimapLayer(), []);
  const mapCamera = useCallback(
    (size: Size) => framing(mappedArea(world, viewport.visible.value, survey.value.bounds), size),
    [world, viewport, survey],
  );
  const paint = useCallback(
    (context: Context2D, canvasSize: Size) =>
      layer.paint(
        context,
        sceneOf({ world, camera: mapCamera(canvasSize), canvasSize }),
        survey.value,
        viewport.visible.value,
        room.mode.zones?.value,
      ),
    [room, world, viewport, survey, layer, mapCamera],
  );
  const isNeeded = useComputed(() => {
    const visible = viewport.visible.value;
    if (room.mode.showsWholeBoard && visible.width > CLOSE_UP_SHARE * world.width) return false;
    // The survey is a little behind a camera that follows the pattern, which then needs no map.
    if (world.topology === "plane" && room.cameraController.follower.on.value) return false;
    const everything = world.topology === "plane" ? survey.value.bounds : wholeBoard(world);
    return everything !== undefined && !covers(world, visible, everything);
  });
  if (!isNeeded.value) return null;

  const steer = ({ currentTarget, offsetX, offsetY, buttons, type }: PointerEvent) => {
    // A plane's map moves with the camera, so a drag would chase itself.
    if (buttons !== 1 || !(currentTarget instanceof Element) || (type === "pointermove" && world.topology === "plane"))
      return;
    const size = currentTarget.getBoundingClientRect();
    viewport.lookAt(toWorld(mapCamera(size), size, { x: offsetX, y: offsetY }), type === "pointerdown");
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

export function CameraControls() {
  const { viewport, cameraController, mode } = useRoom();
  return viewport.locked.value ? null : (
    <div class="camera-controls">
      <Minimap />
      <div class="floating zoom">
        <Button icon={Plus} label="Zoom in" shortcut="+" onClick={() => viewport.zoomBy(ZOOM_STEP, true)} />
        <Button icon={Minus} label="Zoom out" shortcut="-" onClick={() => viewport.zoomBy(1 / ZOOM_STEP, true)} />
        {!mode.showsWholeBoard && (
          <Button
            icon={LocateFixed}
            label="Follow the pattern"
            look="quiet"
            shortcut="g"
            pressed={cameraController.follower.on.value}
            onClick={() => cameraController.togglePatternFollowing()}
          >
            Follow
          </Button>
        )}
        <Button
          icon={Maximize}
          label="Fit the pattern"
          shortcut="0"
          repeats
          onClick={() => cameraController.fit()}
          look="quiet"
        >
          Fit
        </Button>
      </div>
    </div>
  );
}
