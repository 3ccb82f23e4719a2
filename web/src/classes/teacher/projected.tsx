import { Eye, EyeOff, Link, RotateCcw } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { copyWhenReady } from "../../common/clipboard";
import { preferences } from "../../common/preferences";
import { shareLink } from "../../net/links";
import { formatCode } from "../../protocol/code";
import { RunButtons } from "../../room/controls/run-controls";
import type { CreateMode } from "../../room/mode";
import { useRoom } from "../../room/use-room";
import { Button } from "../../ui/button";
import { address, goTo } from "../address";
import type { BoardPlace } from "../class-api";
import { isProjectedTask, projectedTaskPath, viewPath } from "../class-links";
import { PracticeBoard } from "../practice-board";
import { BARE, ProjectedBoard } from "../projected-board";
import { ClassBoard } from "./class-board";
import { Door } from "./door";
import { useTeacher } from "./teacher";

function ProjectedDoor() {
  const { teacher, info } = useTeacher();
  return (
    <main class="projected">
      <header class="row">
        <h1 class="clipped">{info.title}</h1>
        {!teacher.socket.online.value && <p class="chip alarm">Reconnecting…</p>}
      </header>
      <Door />
    </main>
  );
}

function TaskHeader() {
  const { teacher, lesson, settings } = useTeacher();
  const step = lesson.steps[settings.step];
  return (
    <header class="room-header class-header projected-task">
      <div class="title">
        <h1 class="clipped">
          Task {settings.step + 1}
          {step?.kind !== "puzzle" && `: ${step?.title}`}
        </h1>
        <p class="clipped">A board for showing. No pupil’s work changes.</p>
      </div>
      {!settings.closed && <p class="chip">Class code {formatCode(teacher.code)}</p>}
    </header>
  );
}

/** They run the pupil's own board, and not a copy. */
function BoardControls({ isPuzzle }: { isPuzzle: boolean }) {
  const { client, mode } = useRoom();
  if (mode.mayRun?.value === false) return <p class="chip">Runs once the pupil has solved it</p>;
  return (
    <>
      <RunButtons />
      {isPuzzle && <Button icon={RotateCcw} label="Reset" onClick={() => client.send({ type: "reset" })} />}
    </>
  );
}

/** A wrong answer can be discussed without saying whose it is. */
function NameButton() {
  const shown = preferences.projectedNames.value;
  const flip = () => {
    preferences.projectedNames.value = !shown;
  };
  return <Button icon={shown ? EyeOff : Eye} label={shown ? "Hide the name" : "Show the name"} onClick={flip} />;
}

function ProjectedPlace({ place, createMode }: { place: BoardPlace; createMode: CreateMode }) {
  const { teacher, wall, lesson } = useTeacher();
  const step = lesson.steps[place.step];
  const name = step?.kind !== "shared" && wall.pupil(place.pupil)?.name;
  const title = (
    <>
      {step?.title}
      {name && preferences.projectedNames.value && <bdi> · {name}</bdi>}
    </>
  );
  const viewLink = async () => ({
    text: shareLink(viewPath(teacher.code, await teacher.findBoard(place)), teacher.server.value),
    what: "a link for watching this board only",
  });
  return (
    <ClassBoard key={`${place.step} ${place.pupil}`} place={place} projects embedding={BARE} createMode={createMode}>
      <ProjectedBoard title={title}>
        {name && <NameButton />}
        <BoardControls isPuzzle={step?.kind === "puzzle"} />
        <Button icon={Link} label="Copy a link for another screen" onClick={() => copyWhenReady(viewLink())} />
      </ProjectedBoard>
    </ClassBoard>
  );
}

/** When the class moves on, a board of the task that it has left gives way to the new task. */
function useMovingOn(place: BoardPlace | undefined): void {
  const { teacher, settings } = useTeacher();
  const seen = useRef(settings.step);
  useEffect(() => {
    if (place?.step === seen.current && settings.step !== seen.current)
      goTo(projectedTaskPath(teacher.code), { replace: true });
    seen.current = settings.step;
  }, [settings.step]);
}

/** The teacher's window for the projector: one of the class's boards, the current task, or else the way in. */
export function Projected({ place, createMode }: { place: BoardPlace | undefined; createMode: CreateMode }) {
  const { teacher, lesson, settings } = useTeacher();
  useMovingOn(place);
  const step = lesson.steps[settings.step];
  if (place) return <ProjectedPlace place={place} createMode={createMode} />;
  if (!step || !isProjectedTask(address.value)) return <ProjectedDoor />;
  if (step.kind === "shared") return <ProjectedPlace place={{ step: settings.step }} createMode={createMode} />;
  return (
    <PracticeBoard
      key={settings.step}
      step={step}
      Header={TaskHeader}
      aids={teacher.pupilsAids}
      createMode={createMode}
    />
  );
}
