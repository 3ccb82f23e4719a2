import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { announce, attempt } from "../../common/feedback";
import { latestOnly, sleep } from "../../common/timing";
import { api, type ServerInfo } from "../../net/api";
import type { BoardKey, ClassMessage, Lesson, TeacherMessage, WallPupil } from "../../protocol/generated";
import { classAids } from "../class-aids";
import { type BoardPlace, type ClassChange, type PupilChange, teacherApi } from "../class-api";
import { ClassSocket } from "../class-socket";
import { saveClass } from "../taught-classes";
import { Wall } from "./wall/wall";

const RETRY_MS = 2000;

/** What the teacher's pages show a class by. */
export interface TaughtState extends TeacherMessage {
  readonly lesson: Lesson;
}

/** This tab as the teacher of a class: what the server has told it, and the ways to change the class. */
export class Teacher {
  readonly wall = new Wall();
  readonly api: ReturnType<typeof teacherApi>;
  readonly socket: ClassSocket;
  readonly server = signal<ServerInfo | undefined>(undefined);
  private readonly told = signal<TeacherMessage | undefined>(undefined);
  private readonly lesson = signal<Lesson | undefined>(undefined);
  /** Undefined until all of it has come. */
  readonly state = computed((): TaughtState | undefined => {
    const [told, lesson] = [this.told.value, this.lesson.value];
    return told && lesson && { ...told, lesson };
  });
  readonly pupilsAids = classAids(() => this.told.value?.settings);
  private awaitsWholeWall = true;

  /** Fetches what never changes, until it has come. */
  private readonly load = latestOnly(async () => {
    while (!this.lesson.peek() && this.socket.isAdmitted) {
      try {
        [this.server.value, this.lesson.value] = await Promise.all([api.server(), this.api.lesson()]);
      } catch {
        await sleep(RETRY_MS);
      }
    }
  });

  constructor(
    readonly code: string,
    readonly token: string,
  ) {
    this.api = teacherApi(code, token);
    this.socket = new ClassSocket(
      code,
      () => ({ hostToken: token }),
      (message, isFirst) => this.hear(message, isFirst),
    );
    this.socket.open();
  }

  change(change: ClassChange): Promise<unknown> {
    return attempt(() => this.api.change(change));
  }

  changePupil({ number }: WallPupil, change: PupilChange): Promise<unknown> {
    return attempt(() => this.api.changePupil(number, change));
  }

  /** Where a pupil's board for a step is, which may be the one that all share. */
  placeOf({ step, pupil }: BoardPlace): BoardPlace {
    return this.lesson.value?.steps[step]?.kind === "shared" ? { step } : { step, pupil };
  }

  /** The server makes it if the pupil has not been there yet. */
  findBoard(place: BoardPlace): Promise<BoardKey> {
    return this.api.board(this.placeOf(place));
  }

  private hear(message: ClassMessage, isFirst: boolean): void {
    if (isFirst) {
      // Only a token that the server has accepted may replace the saved one.
      saveClass(this.code, this.token);
      this.awaitsWholeWall = true;
      this.load();
    }
    if (message.type === "teacher") this.told.value = message;
    if (message.type !== "wall") return;
    for (const { number, name, mark } of message.pupils) {
      if (mark === "asking" && this.wall.pupil(number)?.mark !== "asking") announce(`${name} asks for help.`);
    }
    this.wall.apply(message, this.awaitsWholeWall);
    this.awaitsWholeWall = false;
  }
}

export const CurrentTeacher = createContext<Teacher | undefined>(undefined);

export function useTeacher(): { teacher: Teacher; wall: Wall } & TaughtState {
  const teacher = useContext(CurrentTeacher);
  const state = teacher?.state.value;
  if (!teacher || !state) throw new Error("This part of the page needs a class.");
  return { teacher, wall: teacher.wall, ...state };
}
