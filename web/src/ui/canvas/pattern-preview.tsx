import { ageOf, cellValue } from "../../life/cell-value";
import type { Pattern } from "../../life/pattern";
import { Painter } from "../../render/painter";
import { sceneFraming } from "../../render/scene";
import { Painting } from "./painting";

/** So that a block's cells are no larger than a spaceship's. */
const FEWEST_CELLS_ACROSS = 5;

export function PatternPreview({ pattern, colour }: { pattern: Pattern; colour: number }) {
  const width = Math.max(pattern.width, FEWEST_CELLS_ACROSS);
  const height = Math.max(pattern.height, FEWEST_CELLS_ACROSS);
  const area = { x: (pattern.width - width) / 2, y: (pattern.height - height) / 2, width, height };
  return (
    <Painting
      paint={(context, size) => {
        const painter = new Painter(context, sceneFraming(area, size));
        context.clearRect(0, 0, context.canvas.width, context.canvas.height);
        for (const cell of pattern.cells) painter.sprite(cell[0], cell[1], cellValue(colour, ageOf(cell)));
      }}
    />
  );
}
