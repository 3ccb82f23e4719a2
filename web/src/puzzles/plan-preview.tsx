import { useCallback } from "preact/hooks";
import { grow, NEUTRAL, type Size } from "../life/geometry";
import type { Context2D } from "../render/canvas";
import { Painter } from "../render/painter";
import { colourOf } from "../render/palette";
import { sceneFraming } from "../render/scene";
import { Painting } from "../ui/canvas/painting";
import { frameOf, type PuzzlePlan } from "./plan";
import { paintTargets, zonesOf } from "./plan-art";

/** A small picture of a puzzle's starting cells and zones. */
export function PlanPreview({ plan }: { plan: PuzzlePlan }) {
  const paint = useCallback(
    (context: Context2D, size: Size) => {
      const painter = new Painter(context, sceneFraming(grow(frameOf(plan), 0.5), size));
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
      for (const zone of zonesOf(plan)) painter.tint(zone, colourOf(painter.scene.palette, zone.colour), 0.25);
      for (const [x, y, colour = NEUTRAL] of plan.start) painter.sprite(x, y, colour);
      paintTargets(painter, plan);
    },
    [plan],
  );
  return <Painting paint={paint} />;
}
