import { formatCode } from "../../protocol/code";
import { Brand } from "../common/brand";
import { QrCode } from "../common/qr-code";
import { BoardView } from "./board-view";
import { Players } from "./players";
import { useTable } from "./table-context";
import { Generation } from "./timeline-bar";

/** The board for the wall of a classroom, with the way in writ large. */
export function Projector() {
  const table = useTable();
  const { session } = table;
  const link = table.link();
  return (
    <main class="projector">
      <div class="stage">
        <BoardView />
      </div>
      <div class="stack">
        <Brand />
        <h1 class="clipped">{session.room.value.name}</h1>
        <QrCode text={link} />
        <p>
          Go to <strong>{new URL(link).host}</strong> and enter
        </p>
        <p class="code">{formatCode(session.id)}</p>
        {!session.connection.online.value && <p class="chip alarm">Reconnecting…</p>}
        <Generation />
        <Players />
      </div>
    </main>
  );
}
