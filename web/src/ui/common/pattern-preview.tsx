import { grow, wholeBoard } from "../../life/geometry";
import type { Pattern } from "../../life/pattern";
import { Lens } from "../../render/lens";
import { sceneFraming } from "../../render/scene";
import { Painting } from "./painting";

/** So that a block's cells are no larger than a spaceship's. */
const FEWEST_CELLS_ACROSS = 5;

export function PatternPreview({ pattern, colour }: { pattern: Pattern; colour: number }) {
  const margin = Math.max(0, (FEWEST_CELLS_ACROSS - Math.max(pattern.width, pattern.height)) / 2);
  return (
    <Painting
      paint={(context, size) => {
        const lens = new Lens(context, sceneFraming(grow(wholeBoard(pattern), margin), size));
        context.clearRect(0, 0, context.canvas.width, context.canvas.height);
        for (const [x, y] of pattern.cells) lens.sprite(x, y, colour);
      }}
    />
  );
}
