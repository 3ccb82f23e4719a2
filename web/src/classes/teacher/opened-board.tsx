import { useComputed } from "@preact/signals";
import { ArrowLeft, ChevronLeft, ChevronRight, Crown, Hand, UserPen } from "lucide-preact";
import { useCallback, useContext, useState } from "preact/hooks";
import { compact } from "../../common/preferences";
import type { WallPupil } from "../../protocol/generated";
import { ChatButton } from "../../room/chat/chat-button";
import type { CreateMode } from "../../room/mode";
import { RoomLayout } from "../../room/room-layout";
import { CurrentRoom } from "../../room/use-room";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { address, goTo, ViewLink } from "../address";
import type { BoardPlace } from "../class-api";
import { projectorPath, readBoardPlace, wallPath } from "../class-links";
import { TaskBrief } from "../task-brief";
import { ClassBoard } from "./class-board";
import { FreezeButton } from "./freeze-button";
import { ProjectLink } from "./project-link";
import { PupilRow } from "./pupil-list";
import { useTeacher } from "./teacher";
import { StatusMark } from "./wall/status-mark";
import { statusOf } from "./wall/wall";

function shownPlace(): BoardPlace {
  return readBoardPlace(address.value) ?? { step: 0 };
}

function PupilDialog({ pupil, onClose }: { pupil: WallPupil; onClose: () => void }) {
  return (
    <Dialog title="Rename or remove" onClose={onClose}>
      <p>Type over the name to change it.</p>
      <ul class="pupil-list">
        <PupilRow pupil={pupil} />
      </ul>
      <Button look="primary" onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}

interface HeaderProps {
  readonly onManage: (pupil: number) => void;
}

function PupilActions({ pupil, onManage }: HeaderProps & { pupil: WallPupil }) {
  const { teacher, wall, lesson } = useTeacher();
  const pupils = wall.pupils.value;
  const show = (place: BoardPlace) => goTo(wallPath(teacher.code, place), { replace: true });
  const turn = (by: number) => {
    const other = pupils.at((pupils.indexOf(pupil) + by) % pupils.length);
    if (other) show({ step: other.step, pupil: other.number });
  };
  return (
    <>
      {pupil.mark === "asking" && (
        <Button icon={Hand} look="primary" onClick={() => teacher.changePupil(pupil, { asking: false })}>
          Helped
        </Button>
      )}
      <select
        aria-label="Task"
        value={shownPlace().step}
        onChange={({ currentTarget }) => show({ step: currentTarget.selectedIndex, pupil: pupil.number })}
      >
        {lesson.steps.map(({ title }, step) => (
          <option key={step} value={step}>
            {step + 1}. {title} {wall.board({ step, pupil: pupil.number })?.solved && "✓"}
          </option>
        ))}
      </select>
      {!compact.value && <Button icon={ChevronLeft} label="Previous pupil" onClick={() => turn(-1)} />}
      <Button icon={ChevronRight} label="Next pupil" onClick={() => turn(1)} />
      <Button icon={UserPen} label="Rename or remove" onClick={() => onManage(pupil.number)} />
    </>
  );
}

function BoardHeader({ onManage }: HeaderProps) {
  const { teacher, wall, lesson } = useTeacher();
  const room = useContext(CurrentRoom);
  const place = shownPlace();
  const [pupil, step] = [wall.pupil(place.pupil), lesson.steps[place.step]];
  const isShared = step?.kind === "shared";
  return (
    <header class="room-header class-header wall-header">
      <ViewLink class="button" to={wallPath(teacher.code)}>
        <ArrowLeft size={18} aria-hidden="true" /> All boards
      </ViewLink>
      <div class="title">
        <h1 class="row">
          {pupil && <StatusMark status={statusOf(pupil)} />} <bdi class="clipped">{pupil?.name ?? step?.title}</bdi>
        </h1>
        <p class="clipped">
          {!teacher.socket.online.value && <span class="connection-state">Reconnecting… · </span>}
          {isShared ? "The board that all share" : "What you do here, the pupil sees"}
          {pupil && pupil.step !== place.step && ` · now on task ${pupil.step + 1}`}
        </p>
      </div>
      <div class="row wall-actions">
        {pupil && !pupil.removed && <PupilActions pupil={pupil} onManage={onManage} />}
        {room && compact.value && <ChatButton />}
        {room && isShared && <Button icon={Crown} label="Who may do what" onClick={() => room.show("host")} />}
        <FreezeButton />
        <ProjectLink to={projectorPath(teacher.code, place)} label="Project" />
      </div>
    </header>
  );
}

function Brief() {
  return <TaskBrief text={useTeacher().lesson.steps[shownPlace().step]?.text} />;
}

/** A pupil's board or a shared one, with the teacher on it as its host. */
export function OpenedBoard({ place, createMode }: { place: BoardPlace; createMode: CreateMode }) {
  const { wall, lesson } = useTeacher();
  // The header is made anew when the board has loaded, which would close a dialog inside it.
  const [managed, setManaged] = useState<number>();
  const Header = useCallback(() => <BoardHeader onManage={setManaged} />, []);
  const pupil = wall.pupil(managed);
  const isShared = useComputed(() => lesson.steps[shownPlace().step]?.kind === "shared");
  return (
    <>
      <ClassBoard
        key={`${place.step} ${place.pupil}`}
        place={place}
        embedding={{ Header, Brief, isShared }}
        createMode={createMode}
      >
        <RoomLayout />
      </ClassBoard>
      {pupil && <PupilDialog pupil={pupil} onClose={() => setManaged(undefined)} />}
    </>
  );
}
