import { useRef, useState } from "preact/hooks";
import type { Size } from "../../../life/geometry";
import type { WallPupil } from "../../../protocol/generated";
import { useSize } from "../../../ui/canvas/painting";
import { ViewLink } from "../../address";
import { wallPath } from "../../class-links";
import { useTeacher } from "../teacher";
import { STATUSES, StatusMark } from "./status-mark";
import { Thumbnail } from "./thumbnail";
import { layOutTiles, TILE } from "./tile-layout";
import { statusOf } from "./wall";
import "./tiles.css";

/** Wrong answers. A first one is too common to be worth the teacher's eye. */
const STUCK_AFTER = 2;

function Tile({ pupil, pictured }: { pupil: WallPupil; pictured: boolean }) {
  const { teacher, wall, settings } = useTeacher();
  const status = statusOf(pupil);
  const place = { step: pupil.step, pupil: pupil.number };
  const showsStep = settings.selfPaced || pupil.step !== settings.step;
  const board = wall.board(place);
  const wrong = board && !board.solved && board.attempts >= STUCK_AFTER && `${board.attempts} wrong`;
  return (
    <li>
      <ViewLink
        class={`tile ${status}`}
        to={wallPath(teacher.code, place)}
        title={pupil.name}
        aria-label={[pupil.name, STATUSES[status].name, wrong, showsStep && `task ${pupil.step + 1}`]
          .filter(Boolean)
          .join(", ")}
      >
        {pictured && <Thumbnail place={teacher.placeOf(place)} />}
        {showsStep && pictured && <span class="step-number" data-step={pupil.step + 1} />}
        {wrong && <span class="wrong-answers" data-text={wrong} />}
        <span class="tile-name">
          <StatusMark status={status} />
          <bdi class="clipped">{pupil.name}</bdi>
        </span>
      </ViewLink>
    </li>
  );
}

export function Tiles({ pupils }: { pupils: readonly WallPupil[] }) {
  const area = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useSize(area, setSize);
  const { columns, height } = layOutTiles(pupils.length, size);
  return (
    <div ref={area} class="tile-area">
      <ul
        class="wall-tiles"
        aria-label="Pupils"
        style={{ "--columns": columns, "--height": `${height}px`, gap: `${TILE.gap}px` }}
      >
        {pupils.map((pupil) => (
          <Tile key={pupil.number} pupil={pupil} pictured />
        ))}
      </ul>
    </div>
  );
}

/** While all are on one board, it is shown once, and large. */
export function SharedTiles({ pupils, step }: { pupils: readonly WallPupil[]; step: number }) {
  const { teacher } = useTeacher();
  return (
    <div class="shared-tiles">
      <ViewLink class="tile" to={wallPath(teacher.code, { step })}>
        <Thumbnail place={{ step }} />
        <span class="tile-name">Open the shared board</span>
      </ViewLink>
      <ul aria-label="Pupils">
        {pupils.map((pupil) => (
          <Tile key={pupil.number} pupil={pupil} pictured={false} />
        ))}
      </ul>
    </div>
  );
}
