import { useEffect, useMemo, useRef } from "preact/hooks";
import { preferences, reducedMotion } from "../../common/preferences";
import { describeWorld } from "../../common/text";
import { between, clip } from "../../life/geometry";
import { type BoardContent, BoardLayer } from "../../render/board-layer";
import { contextOf, paintOnChange } from "../../render/canvas";
import { paintEdges } from "../../render/edges";
import { PaceWatch } from "../../render/pace-watch";
import { sceneOf } from "../../render/scene";
import { canvasInput } from "../../tools/canvas-input";
import { useSize } from "../../ui/canvas/painting";
import type { RoomContext } from "../room-context";
import { useRoom } from "../use-room";
import { OverlayLayer } from "./overlay-layer";

/** While a device cannot keep up with a running board, it fills half of the pixels, or fewer on a fine screen. */
const STRAINED = { share: 0.7, most: 1.5 };

function contentOf({ client, mode, playback, viewport }: RoomContext): BoardContent {
  const zones = mode.zones?.value;
  const { board, frame, isWhole, overviews } = playback.shown.value;
  const middle = { x: Math.floor(viewport.camera.value.x), y: Math.floor(viewport.camera.value.y) };
  // Just after zooming in from afar, the cells are still on their way.
  const arrived = playback.shown.value.covers(clip(client.world, between(middle, middle)));
  if (!isWhole.value && !(viewport.detailed.value && arrived)) return { zones, overviews: overviews.value };
  const { generation } = frame.value;
  const hasTrails = preferences.trails.value && !reducedMotion.value && !mode.hidesTrails;
  return { zones, board, trailsAt: hasTrails ? generation : undefined };
}

/** The board's pixels for each CSS pixel. From afar, more than one for each cell would show nothing more. */
function densityFor(zoom: number, isStrained: boolean): number {
  if (zoom >= 1) return devicePixelRatio;
  const density = Math.min(devicePixelRatio, 1 / zoom);
  return isStrained ? Math.min(STRAINED.share * density, STRAINED.most) : density;
}

function startPainting(room: RoomContext, base: HTMLCanvasElement, overlay: HTMLCanvasElement): () => void {
  const { viewport } = room;
  const scene = () =>
    sceneOf({ world: viewport.world, camera: viewport.camera.value, canvasSize: viewport.canvasSize.value });
  const boardLayer = new BoardLayer(contextOf(base, { alpha: false }));
  const overlayLayer = new OverlayLayer(contextOf(overlay), room);
  const pace = new PaceWatch();
  const stops = [
    paintOnChange(() => {
      const { camera } = scene();
      // `data-camera` lets a test or a script find a cell on the canvas, and `data-generation` says what it shows.
      const shown = `${camera.x} ${camera.y} ${camera.zoom}`;
      if (!viewport.measured.value) return;
      const density = densityFor(camera.zoom, pace.isSlow && room.client.info.value.running);
      paintEdges(boardLayer.paint({ ...scene(), density }, contentOf(room)));
      if (base.dataset.camera !== shown) base.dataset.camera = shown;
      const { generation } = room.playback.shown.peek().frame.peek();
      base.dataset.generation = String(generation);
      pace.painted(generation, performance.now());
    }),
    paintOnChange(() => viewport.measured.value && overlayLayer.paint(scene())),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** The board's canvas, under a second one for all that is drawn over it. */
export function BoardView({ watchOnly }: { watchOnly?: boolean }) {
  const room = useRoom();
  const { viewport, toolbox, client } = room;
  const base = useRef<HTMLCanvasElement>(null);
  const overlay = useRef<HTMLCanvasElement>(null);
  const input = useMemo(() => canvasInput(viewport, toolbox), [viewport, toolbox]);
  useSize(base, (size) => viewport.resize(size));
  useEffect(
    () => (base.current && overlay.current ? startPainting(room, base.current, overlay.current) : undefined),
    [room],
  );

  if (watchOnly) {
    return (
      <>
        <canvas ref={base} id="board" role="img" aria-label={`Board, ${describeWorld(client.info.value)}`} />
        <canvas ref={overlay} class="overlay" />
      </>
    );
  }
  return (
    <>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: this role makes a screen reader pass the keys on. */}
      <canvas
        ref={base}
        id="board"
        class={`board using-${toolbox.name.value}`}
        role="application"
        tabIndex={0}
        aria-label={`Board, ${describeWorld(client.info.value)}. Arrows move the cell cursor, Space toggles, and ? lists the keys.`}
        {...input}
        onPointerLeave={(event) => event.pointerType !== "touch" && !toolbox.keyboard.value && toolbox.point(undefined)}
      />
      <canvas ref={overlay} class="overlay" />
    </>
  );
}
