import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Embedding } from "../../room/embedding";
import type { CreateMode } from "../../room/mode";
import { Button } from "../../ui/button";
import { useLoaded } from "../../ui/use-loaded";
import type { BoardPlace } from "../class-api";
import { BoardPlaceholder, EmbeddedRoom } from "../embedded-room";
import { useTeacher } from "./teacher";

interface Props {
  readonly place: BoardPlace;
  /** Set for a window that does not draw, and keeps the whole board in view. */
  readonly projects?: boolean;
  readonly embedding: Embedding;
  readonly createMode: CreateMode;
  readonly children: ComponentChildren;
}

/** Finds one of a class's boards, and stays on it. Give it a key that names the place. */
export function ClassBoard({ place, projects, ...shown }: Props) {
  const { teacher } = useTeacher();
  const [tries, setTries] = useState(0);
  // A search that failed while the server was away is made again when it is back.
  const { value: board, error } = useLoaded(`${tries} ${teacher.socket.online.value}`, () => teacher.findBoard(place));
  if (!board) {
    return (
      <BoardPlaceholder embedding={shown.embedding}>
        <p>{error ?? "Opening the board…"}</p>
        {error && <Button onClick={() => setTries(tries + 1)}>Try again</Button>}
      </BoardPlaceholder>
    );
  }
  return (
    <EmbeddedRoom
      id={board.room}
      pass={{ holder: projects ? "projector" : "teacher", name: "Teacher", hostToken: teacher.token }}
      options={{ as: projects ? "projector" : undefined }}
      {...shown}
    />
  );
}
