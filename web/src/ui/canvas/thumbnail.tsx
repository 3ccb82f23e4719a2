import type { Area } from "../../life/geometry";
import type { pictureOf } from "../../protocol/overview";
import { MinimapLayer } from "../../render/minimap";
import { sceneFraming } from "../../render/scene";
import { Painting } from "./painting";

/** An area of a board's coarse picture. */
export function Thumbnail({ picture, area }: { picture: ReturnType<typeof pictureOf>; area: Area }) {
  return (
    <Painting
      paint={(context, size) => new MinimapLayer().paint(context, sceneFraming(area, size), { overviews: [picture] })}
    />
  );
}
