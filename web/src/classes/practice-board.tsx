import type { FunctionComponent } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../common/text";
import type { Aids } from "../editing/aids";
import { api, type HostedRoom, type NewRoom } from "../net/api";
import { createRoom } from "../net/new-room";
import type { LessonStep } from "../protocol/generated";
import type { Embedding } from "../room/embedding";
import type { CreateMode } from "../room/mode";
import { RoomLayout } from "../room/room-layout";
import { classApi } from "./class-api";
import { BoardPlaceholder, EmbeddedRoom } from "./embedded-room";
import { TaskBrief } from "./task-brief";

interface Props {
  readonly step: LessonStep;
  readonly Header: FunctionComponent;
  readonly aids?: Aids;
  readonly createMode: CreateMode;
}

/** The server's reading of the step has the defaults that a class would get. */
async function createRoomFor(draft: LessonStep): Promise<HostedRoom> {
  const [step = draft] = (await classApi.checkLesson({ title: "Preview", steps: [draft] })).steps;
  const { title: name, topology, width, height, rule, rate, cells } = step;
  if (step.kind === "puzzle")
    return createRoom({ mode: "puzzle", chat: "off", puzzle: step.puzzle as NewRoom["puzzle"] });
  const pattern = cells && (await api.upload(new Blob([cells]))).handle;
  return createRoom({ name, topology, width, height, rule, rate, pattern, chat: "off" });
}

/** The room is deleted when the board is no longer shown. */
function useRoomFor(step: LessonStep): { room?: HostedRoom; error?: string } {
  const [state, setState] = useState<{ room?: HostedRoom; error?: string }>({});
  useEffect(() => {
    const making = createRoomFor(step);
    making.then(
      (room) => setState({ room }),
      (error) => setState({ error: messageOf(error).replace(/^Step 1: /, "") }),
    );
    // One that is left behind expires like any other room.
    return () => void making.then(({ id, hostToken }) => api.deleteRoom(id, hostToken)).catch(() => {});
  }, []);
  return state;
}

/** A step as a pupil gets it, on a board that is no pupil's. Give it the step's place as its key. */
export function PracticeBoard({ step, Header, aids, createMode }: Props) {
  const { room, error } = useRoomFor(step);
  const embedding = useMemo((): Embedding => ({ Header, aids, Brief: () => <TaskBrief text={step.text} /> }), []);
  if (!room) return <BoardPlaceholder embedding={embedding}>{error ?? "Opening the board…"}</BoardPlaceholder>;
  return (
    <EmbeddedRoom
      id={room.id}
      pass={{ holder: "pupil", name: "Preview" }}
      embedding={embedding}
      createMode={createMode}
    >
      <RoomLayout />
    </EmbeddedRoom>
  );
}
