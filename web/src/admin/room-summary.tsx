import { picturePath, roomPath } from "../net/links";
import { formatCode } from "../protocol/code";
import type { Moment, Overview } from "../protocol/generated";
import { areaOf, pictureOf } from "../protocol/overview";
import { Thumbnail } from "../ui/canvas/thumbnail";

interface Props {
  readonly id: string;
  readonly name: string;
  readonly thumbnail: Overview | undefined;
  readonly moment?: Moment;
  readonly gone?: boolean;
  /** Those that are empty or false are left out. */
  readonly facts: ReadonlyArray<string | false | null | undefined>;
}

/** The name leads into the room, to watch. The picture opens large, also for a room that is closed. */
export function RoomSummary({ id, name, thumbnail, moment, gone, facts }: Props) {
  const picture = thumbnail && pictureOf(thumbnail);
  return (
    <div class="row summary">
      <a
        class="thumbnail"
        href={gone ? undefined : picturePath(id, moment)}
        target="_blank"
        rel="noopener"
        title="The board"
      >
        {picture?.bounds ? <Thumbnail picture={picture} area={areaOf(picture)} /> : picture && <small>Empty</small>}
      </a>
      <div>
        <h2>
          <a
            href={gone ? undefined : roomPath(id, { as: "spectator", moment })}
            target="_blank"
            rel="noopener"
            dir="auto"
          >
            {name}
          </a>
        </h2>
        <small>{[formatCode(id), ...facts].filter(Boolean).join(" · ")}</small>
      </div>
    </div>
  );
}
