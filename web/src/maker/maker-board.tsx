import { Maximize, Minus, Plus, Undo2 } from "lucide-preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Viewport } from "../camera/viewport";
import { announce } from "../common/feedback";
import { touchScreen } from "../common/preferences";
import { Board } from "../life/board";
import { between, type Cell, centreOf, contains, grow, locate, NEUTRAL, type Point } from "../life/geometry";
import { parseRule } from "../life/rule";
import { frameOf, type PuzzlePlan } from "../puzzles/plan";
import { paintPlan, zonesOf } from "../puzzles/plan-art";
import { BoardLayer } from "../render/board-layer";
import { contextOf, paintOnChange } from "../render/canvas";
import { paintEdges } from "../render/edges";
import { sceneOf } from "../render/scene";
import { canvasInput } from "../tools/canvas-input";
import { Button } from "../ui/button";
import { useSize } from "../ui/canvas/painting";
import { PageToasts } from "../ui/feedback";
import type { Layer, Maker } from "./maker";
import { PlanPen } from "./plan-pen";

const ZOOM_STEP = 1.5;
/** In cells, so that there is room to drag a zone beside what is there already. */
const WORKING_MARGIN = 4;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function adviceFor(layer: Layer | undefined): string {
  const press = touchScreen.value ? "Tap" : "Click";
  if (!layer) return "This is how the puzzle starts.";
  return {
    start: `${press} to add or remove given cells.`,
    zones: "Drag where the player may draw.",
    zone: "Drag the goal’s zone.",
    pattern: `${press} to draw the target’s cells.`,
  }[layer.kind];
}

function describe(plan: PuzzlePlan, { x, y }: Point): string {
  const isIn = (cells: readonly Cell[] = []) => cells.some((cell) => cell[0] === x && cell[1] === y);
  const zones = zonesOf(plan).filter((zone) => contains(zone, x, y));
  const isTarget = plan.goals.some(({ pattern }) => isIn(pattern));
  return [isIn(plan.start) ? "Given" : "Empty", ...(isTarget ? ["target"] : []), ...zones.map(({ name }) => name)].join(
    ", ",
  );
}

function onKey(event: KeyboardEvent, maker: Maker, pen: PlanPen, viewport: Viewport): void {
  const { key, ctrlKey, metaKey } = event;
  const middle = centreOf(viewport.visible.value);
  const from = pen.cursor.value ?? { x: Math.floor(middle.x), y: Math.floor(middle.y) };
  const by = ARROWS[key];
  const cell = by && pen.cursor.value ? { x: from.x + by.x, y: from.y + by.y } : from;
  const place = locate(viewport.world, cell.x, cell.y);
  if (ctrlKey || metaKey ? key === "z" : key === "u") maker.undo();
  else if (key === "Escape") pen.cancel();
  else if (!by && key !== " ") return;
  else if (place) {
    pen.point(cell);
    viewport.reveal(cell);
    if (by) pen.drag(cell);
    else if (pen.tool) pen.useAt(cell);
    if (by || pen.picksCells) announce(`${place.x}, ${place.y}: ${describe(maker.shown.value, place)}`);
  }
  event.preventDefault();
}

function startPainting(canvas: HTMLCanvasElement, viewport: Viewport, pen: PlanPen): () => void {
  const layer = new BoardLayer(contextOf(canvas, { alpha: false }));
  return paintOnChange(() => {
    if (!viewport.measured.value) return;
    const [{ world }, camera, plan, cursor] = [viewport, viewport.camera.value, pen.preview.value, pen.cursor.value];
    const scene = sceneOf({ world, camera, canvasSize: viewport.canvasSize.value });
    const painter = layer.paint(scene, {
      board: new Board(world, parseRule(plan.rule)).place(plan.start, NEUTRAL),
      zones: zonesOf(plan),
    });
    paintEdges(painter);
    paintPlan(painter, plan);
    if (cursor) painter.outline(between(cursor, cursor), scene.palette.ink);
    canvas.dataset.camera = `${camera.x} ${camera.y} ${camera.zoom}`;
  });
}

/** The plan's board. It is no room's, so nobody else sees what is drawn on it. */
export function MakerBoard({ maker }: { maker: Maker }) {
  const { world } = maker.plan.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  const pen = useMemo(() => new PlanPen(maker), [maker]);
  const viewport = useMemo(() => new Viewport(world), [world]);
  const input = useMemo(() => canvasInput(viewport, pen), [viewport, pen]);
  const fit = () => {
    const frame = frameOf(maker.shown.value);
    viewport.show(grow(frame, frame.width === world.width ? 1 : WORKING_MARGIN), { glide: false });
  };
  const measure = () => {
    if (canvas.current) viewport.resize(canvas.current.getBoundingClientRect());
    if (viewport.ownMoves.value === 0) fit();
  };
  useSize(canvas, measure);
  useEffect(() => {
    measure();
    return canvas.current ? startPainting(canvas.current, viewport, pen) : undefined;
  }, [viewport, pen]);

  return (
    <div class="maker-board">
      <div class="board-area">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: this role makes a screen reader pass the keys on. */}
        <canvas
          ref={canvas}
          id="board"
          class={pen.tool ? "board" : "board using-pan"}
          role="application"
          tabIndex={0}
          aria-label="Board of the puzzle. Arrows move the cell cursor, and Space sets a cell or a zone’s corner."
          {...input}
          onPointerLeave={() => pen.point(undefined)}
          onKeyDown={(event) => onKey(event, maker, pen, viewport)}
        />
        <div class="board-notes">
          <PageToasts />
        </div>
      </div>
      <div class="row">
        <p role="status">{adviceFor(maker.layer.value)}</p>
        <Button icon={Undo2} label="Undo" disabled={!maker.canUndo.value} onClick={() => maker.undo()} />
        <div class="zoom">
          <Button icon={Plus} label="Zoom in" onClick={() => viewport.zoomBy(ZOOM_STEP, true)} />
          <Button icon={Minus} label="Zoom out" onClick={() => viewport.zoomBy(1 / ZOOM_STEP, true)} />
          <Button icon={Maximize} label="Show the whole puzzle" onClick={fit} />
        </div>
      </div>
    </div>
  );
}
