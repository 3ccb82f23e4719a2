import type { VNode } from "preact";
import { parseCode } from "../protocol/code";
import { CloseCode } from "../protocol/generated";
import type { CreateMode } from "../room/mode";
import { ClassClosed } from "./class-closed";
import { readBoardKey } from "./class-links";
import { ViewPage } from "./view-page";
import "./classes.css";

/** The page for a path such as `c/k7m29qxd/wall`. A pupil loads none of the teacher's. */
export async function classPage(path: string, createMode: CreateMode): Promise<VNode> {
  const [, written = "", view] = path.split("/");
  const code = parseCode(written);
  if (!code) return <ClassClosed finalClose={{ code: CloseCode.noSuchRoom }} />;
  // A link that is opened on its own page changes only the fragment.
  addEventListener("hashchange", () => location.reload());
  const board = view === "view" && readBoardKey(new URL(location.href));
  if (board) return <ViewPage board={board} createMode={createMode} />;
  if (view === "wall" || view === "projector")
    return (await import("./teacher/teacher-page")).teacherPage(code, view === "projector", createMode);
  return (await import("./pupil/pupil-page")).pupilPage(code, createMode);
}
