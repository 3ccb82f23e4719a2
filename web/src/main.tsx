import { effect } from "@preact/signals";
import { render } from "preact";
import { theme } from "./common/preferences";
import { parseCode } from "./protocol/code";
import { palette } from "./render/scene";
import "./styles/index.css";

effect(() => {
  const { dataset, style } = document.documentElement;
  dataset.theme = theme.value;
  for (const [colour, hex] of palette.value.cells.entries()) style.setProperty(`--cell-${colour}`, hex);
});

const page = location.pathname.startsWith("/r/")
  ? import("./room/room-page").then(({ roomPage }) => roomPage(parseCode(location.pathname)))
  : import("./lobby/lobby").then(({ Lobby }) => <Lobby />);

page.then((content) => render(content, document.body));
