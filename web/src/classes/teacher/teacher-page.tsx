import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { messageOf } from "../../common/text";
import { setTitle } from "../../net/site";
import { CloseCode } from "../../protocol/generated";
import type { CreateMode } from "../../room/mode";
import { Feedback } from "../../ui/feedback";
import { address, goTo } from "../address";
import { ClassClosed, ClassJoining } from "../class-closed";
import { readBoardPlace, readTeacherToken, wallPath } from "../class-links";
import { findTeacherToken } from "../taught-classes";
import { OpenedBoard } from "./opened-board";
import { Projected } from "./projected";
import { CurrentTeacher, Teacher } from "./teacher";
import { WallView } from "./wall/wall-view";
import "./wall/wall.css";

interface Props {
  readonly teacher: Teacher;
  readonly projects: boolean;
  readonly createMode: CreateMode;
}

function TeacherPage({ teacher, projects, createMode }: Props) {
  const [state, finalClose] = [teacher.state.value, teacher.socket.finalClose.value];
  const place = readBoardPlace(address.value);
  // The tab says how many wait, for a teacher who is in another window.
  const waiting = projects ? 0 : teacher.wall.asking.value.length;
  useEffect(() => {
    if (state) setTitle(`${waiting ? `(${waiting}) ` : ""}${state.info.title}`);
  }, [state?.info.title, waiting]);

  if (finalClose) return <ClassClosed finalClose={finalClose} title={state?.info.title} />;
  if (!state) return <ClassJoining retryReason={teacher.socket.retryReason.value} />;
  return (
    <CurrentTeacher value={teacher}>
      {projects && <Projected place={place} createMode={createMode} />}
      {!projects && (place ? <OpenedBoard place={place} createMode={createMode} /> : <WallView />)}
      <Feedback />
    </CurrentTeacher>
  );
}

/** The wall of a class, or with `projects` the window for its projector. */
export async function teacherPage(code: string, projects: boolean, createMode: CreateMode): Promise<VNode> {
  const linked = readTeacherToken(address.peek());
  // The class may see the address bar.
  if (linked) goTo(wallPath(code), { replace: true });
  try {
    const token = linked ?? (await findTeacherToken(code));
    if (!token) return <ClassClosed finalClose={{ code: CloseCode.badToken }} />;
    return <TeacherPage teacher={new Teacher(code, token)} projects={projects} createMode={createMode} />;
  } catch (error) {
    return <ClassClosed finalClose={{ code: CloseCode.turnedAway, message: messageOf(error) }} />;
  }
}
