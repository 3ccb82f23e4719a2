import { useCallback } from "preact/hooks";
import type { Size } from "../../../life/geometry";
import { paintGrid } from "../../../puzzles/plan-art";
import type { Context2D } from "../../../render/canvas";
import { Painter } from "../../../render/painter";
import { patternBitmap } from "../../../render/pattern-art";
import { sceneFraming } from "../../../render/scene";
import { Painting } from "../../../ui/canvas/painting";
import type { BoardPlace } from "../../class-api";
import { useTeacher } from "../teacher";
import { patternOfPicture } from "./picture";

/** CSS pixels a cell, from which each is drawn with its own outline. */
const SPRITE_ZOOM = 5;

export function Thumbnail({ place }: { place: BoardPlace }) {
  const { wall, lesson } = useTeacher();
  const isPuzzle = lesson.steps[place.step]?.kind === "puzzle";
  const room = wall.board(place)?.room;
  const paint = useCallback(
    (context: Context2D, size: Size) => {
      const picture = room && wall.picture(room).value;
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
      if (!picture || picture.columns * picture.rows === 0) return;
      const pattern = patternOfPicture(picture);
      const area = { x: 0, y: 0, width: pattern.width, height: pattern.height };
      const painter = new Painter(context, sceneFraming(area, size));
      if (painter.scene.camera.zoom < SPRITE_ZOOM) {
        patternBitmap(pattern, painter.scene.palette).draw(context, ...painter.box(area));
        return;
      }
      if (isPuzzle && picture.scale === 1) paintGrid(painter, area);
      for (const [x, y, colour = 0] of pattern.cells) painter.sprite(x, y, colour);
    },
    [wall, room, isPuzzle],
  );
  return (
    <span class="thumbnail">
      <Painting paint={paint} />
    </span>
  );
}
