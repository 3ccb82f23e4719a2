import { effect } from "@preact/signals";
import { render } from "preact";
import { theme } from "./common/preferences";
import { loadModes, MODES } from "./modes";
import { loadIdentity } from "./net/identity";
import { ADMIN_PATH, COURSE_PATH, currentPath, makerPath, readPuzzlePath, TEACH_PATH } from "./net/links";
import { parseCode } from "./protocol/code";
import { palette } from "./render/scene";
import { stopPressesFallingThrough } from "./ui/double-press";
import "./styles/index.css";

stopPressesFallingThrough();

effect(() => {
  const { dataset, style } = document.documentElement;
  dataset.theme = theme.value;
  for (const [colour, hex] of palette.value.cells.entries()) {
    style.setProperty(`--cell-${colour}`, hex);
    style.setProperty(`--wash-${colour}`, `${hex}24`);
  }
});

async function loadPage(path: string) {
  // Whatever its address, a framed page is only ever the embed.
  if (path.startsWith("e/") || window !== window.top) {
    const [{ embedPage }, createMode] = await Promise.all([import("./room/embed-page"), loadModes()]);
    return embedPage(parseCode(path.slice("e/".length)), createMode);
  }
  if (path.startsWith(ADMIN_PATH)) {
    const { AdminPage } = await import("./admin/admin-page");
    return <AdminPage />;
  }
  const identity = loadIdentity();
  if (path.startsWith("r/")) {
    const [{ roomPage }, createMode] = await Promise.all([import("./room/room-page"), loadModes(), identity]);
    return roomPage(parseCode(location.pathname), createMode);
  }
  if (path.startsWith("c/")) {
    const [{ classPage }, createMode] = await Promise.all([import("./classes/class-page"), loadModes(), identity]);
    return classPage(path, createMode);
  }
  if (path === TEACH_PATH) {
    const [{ TeachPage }, createMode] = await Promise.all([
      import("./classes/lessons/teach-page"),
      loadModes(),
      identity,
    ]);
    return <TeachPage createMode={createMode} />;
  }
  if (path.startsWith("m/")) {
    const { ReplayPage } = await import("./replay/replay-page");
    return <ReplayPage />;
  }
  const puzzle = readPuzzlePath(path);
  if (puzzle) {
    const [{ puzzleLinkPage }] = await Promise.all([import("./puzzles/puzzle-link-page"), identity]);
    return puzzleLinkPage(puzzle);
  }
  if (path === COURSE_PATH) {
    const [{ CoursePage }] = await Promise.all([import("./puzzles/course-page"), identity]);
    return <CoursePage />;
  }
  if (path === makerPath()) return (await import("./maker/maker-page")).makerPage();
  const [{ Lobby }] = await Promise.all([import("./lobby/lobby"), identity]);
  return <Lobby modes={MODES} />;
}

loadPage(currentPath()).then((content) => {
  document.getElementById("start")?.remove();
  render(content, document.body);
  // For start-guard.js.
  document.body.toggleAttribute("data-drawn", true);
});
