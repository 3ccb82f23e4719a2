import { type Area, boundsOf, type Cell, grow, type World, wholeBoard } from "../life/geometry";
import { areaOf, type Overview } from "../protocol/overview";
import { overviewBitmap } from "./bitmap";
import type { Context } from "./canvas";
import { Lens, type Scene } from "./lens";

/** What a minimap shows: a bounded board whole, and on a plane the live cells together with the screen. */
export function mappedArea(world: World, visible: Area, overview: Overview | undefined): Area {
  if (world.topology !== "plane") return wholeBoard(world);
  const corners = ({ x, y, width, height }: Area): Cell[] => [
    [x, y],
    [x + width - 1, y + height - 1],
  ];
  const both = boundsOf([...corners(visible), ...corners(overview?.bounds ?? visible)]);
  return grow(both, both.width / 16);
}

export function paintMinimap(context: Context, scene: Scene, overview: Overview | undefined, visible?: Area): void {
  const lens = new Lens(context, scene);
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  if (overview) overviewBitmap(overview, scene.palette).draw(context, ...lens.box(areaOf(overview)));
  if (!visible) return;
  lens.tint(visible, scene.palette.ink, 0.08);
  lens.outline(visible, scene.palette.ink, { alpha: 0.8, weight: 1 });
}
