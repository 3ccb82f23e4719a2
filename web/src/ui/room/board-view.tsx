import { useEffect, useMemo, useRef } from "preact/hooks";
import { between, clip } from "../../life/geometry";
import { type BoardContent, BoardLayer } from "../../render/board-layer";
import { contextOf, paintOnChange } from "../../render/canvas";
import { paintEdges } from "../../render/edges";
import { OverlayLayer } from "../../render/overlay-layer";
import { sceneOf } from "../../render/scene";
import { preferences, reducedMotion } from "../../state/preferences";
import type { Table } from "../../state/table";
import { describeWorld } from "../../state/words";
import { PointerInput } from "../../tools/pointer";
import { wheelInput } from "../../tools/wheel";
import { useSize } from "../common/painting";
import { useTable } from "./table-context";

function contentOf({ session, history, viewport }: Table): BoardContent {
  const homes = session.homes.value;
  const { board, frame } = history.shown.value;
  const middle = { x: Math.floor(viewport.camera.value.x), y: Math.floor(viewport.camera.value.y) };
  // Just after zooming in from afar, the cells are still on their way.
  const arrived = history.shown.value.covers(clip(session.world, between(middle, middle)));
  if (!viewport.detailed.value || !arrived)
    return { homes, overview: history.inPast.value ? undefined : session.overview.value };
  return {
    homes,
    board,
    trailsAt: preferences.trails.value && !reducedMotion.value ? frame.value.generation : undefined,
  };
}

function startPainting(table: Table, base: HTMLCanvasElement, overlay: HTMLCanvasElement): () => void {
  const { viewport } = table;
  const scene = () => sceneOf({ world: viewport.world, camera: viewport.camera.value, screen: viewport.screen.value });
  const boardLayer = new BoardLayer(contextOf(base, { alpha: false }));
  const overlayLayer = new OverlayLayer(contextOf(overlay), table);
  const stops = [
    paintOnChange(() => {
      const { camera } = scene();
      // It lets a test or a script find a cell on the canvas.
      const shown = `${camera.x} ${camera.y} ${camera.zoom}`;
      if (!viewport.measured.value) return;
      paintEdges(boardLayer.paint(scene(), contentOf(table)));
      if (base.dataset.camera !== shown) base.dataset.camera = shown;
    }),
    paintOnChange(() => viewport.measured.value && overlayLayer.paint(scene())),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** The board's canvas, under a second one for all that is drawn over it. */
export function BoardView() {
  const table = useTable();
  const { viewport, toolbox, session } = table;
  const base = useRef<HTMLCanvasElement>(null);
  const overlay = useRef<HTMLCanvasElement>(null);
  const pointer = useMemo(() => new PointerInput(viewport, toolbox), [viewport, toolbox]);
  const onWheel = useMemo(() => wheelInput(viewport), [viewport]);
  useSize(base, (size) => viewport.resize(size));
  useEffect(
    () => (base.current && overlay.current ? startPainting(table, base.current, overlay.current) : undefined),
    [table],
  );

  return (
    <>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: this role makes a screen reader pass the keys on. */}
      <canvas
        ref={base}
        id="board"
        class={`board using-${toolbox.name.value}`}
        role="application"
        tabIndex={0}
        aria-label={`Board, ${describeWorld(session.room.value)}. Arrows move the cell cursor, Space toggles, and ? lists the keys.`}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          pointer.down(event);
        }}
        onPointerMove={(event) => pointer.move(event)}
        onPointerUp={(event) => pointer.up(event)}
        onPointerCancel={(event) => pointer.up(event)}
        onPointerLeave={(event) => event.pointerType !== "touch" && !toolbox.keyboard.value && toolbox.point(undefined)}
        // Otherwise Chrome takes a quick stroke for a fling, and swallows the next tap to stop it.
        onTouchStart={(event) => event.preventDefault()}
        onWheel={onWheel}
        onContextMenu={(event) => event.preventDefault()}
      />
      <canvas ref={overlay} class="overlay" />
    </>
  );
}
