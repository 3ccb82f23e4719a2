import { effect } from "@preact/signals";
import { render } from "preact";
import { parseCode } from "./protocol/code";
import { palette } from "./render/scene";
import { theme } from "./state/preferences";
import "./ui/styles/index.css";

effect(() => {
  const { dataset, style } = document.documentElement;
  dataset.theme = theme.value;
  for (const [colour, hex] of palette.value.cells.entries()) style.setProperty(`--cell-${colour}`, hex);
});

const page = location.pathname.startsWith("/r/")
  ? import("./ui/room/room-page").then(({ roomPage }) => roomPage(parseCode(location.pathname)))
  : import("./ui/lobby/lobby").then(({ Lobby }) => <Lobby />);

page.then((content) => render(content, document.body));
