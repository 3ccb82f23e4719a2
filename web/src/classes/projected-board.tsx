import type { ComponentChildren } from "preact";
import { BoardView } from "../room/board/board-view";
import { Generation } from "../room/controls/timeline-bar";
import type { Embedding } from "../room/embedding";
import { useRoom } from "../room/use-room";
import { PageToasts } from "../ui/feedback";
import "./projected.css";

export const BARE: Embedding = { Header: () => <header /> };

/** A board that fills a projector. It has no notes, no marks and no secrets. */
export function ProjectedBoard({ title, children }: { title?: ComponentChildren; children?: ComponentChildren }) {
  const { info, connection } = useRoom().client;
  return (
    <main class="projected">
      <header class="row wrap">
        <h1 class="clipped">{title ?? info.value.name}</h1>
        {!connection.online.value && <p class="chip alarm">Reconnecting…</p>}
        {children}
        <Generation />
      </header>
      <div class="board-area">
        <BoardView />
        <PageToasts />
      </div>
    </main>
  );
}
