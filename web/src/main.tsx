import { effect } from "@preact/signals";
import { render } from "preact";
import { theme } from "./common/preferences";
import { loadModes, MODES } from "./modes";
import { parseCode } from "./protocol/code";
import { palette } from "./render/scene";
import { stopPressesFallingThrough } from "./ui/double-press";
import "./styles/index.css";

stopPressesFallingThrough();

effect(() => {
  const { dataset, style } = document.documentElement;
  dataset.theme = theme.value;
  for (const [colour, hex] of palette.value.cells.entries()) style.setProperty(`--cell-${colour}`, hex);
});

const page = location.pathname.startsWith("/r/")
  ? Promise.all([import("./room/room-page"), loadModes()]).then(([{ roomPage }, createMode]) =>
      roomPage(parseCode(location.pathname), createMode),
    )
  : import("./lobby/lobby").then(({ Lobby }) => <Lobby modes={MODES} />);

page.then((content) => render(content, document.body));
