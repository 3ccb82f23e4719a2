import { formatCode } from "../protocol/code";
import { Brand } from "../ui/brand";
import { PageToasts } from "../ui/feedback";
import { QrCode } from "../ui/qr-code";
import { BoardView } from "./board-view";
import { Players } from "./players";
import { Generation } from "./timeline-bar";
import { useRoom } from "./use-room";

/** The view for a classroom's projector: the board, with the room's code and QR code in large print. */
export function Projector() {
  const room = useRoom();
  const { client } = room;
  const link = room.link();
  return (
    <main class="projector">
      <div class="board-area">
        <BoardView />
        <PageToasts />
      </div>
      <div class="stack">
        <Brand />
        <h1 class="clipped">{client.info.value.name}</h1>
        <QrCode text={link} />
        <p>
          Go to <strong>{new URL(link).host}</strong> and enter
        </p>
        <p class="code">{formatCode(client.id)}</p>
        {!client.connection.online.value && <p class="chip alarm">Reconnecting…</p>}
        <Generation />
        <Players />
      </div>
    </main>
  );
}
