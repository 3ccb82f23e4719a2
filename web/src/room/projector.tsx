import { Lock } from "lucide-preact";
import { Brand } from "../ui/brand";
import { PageToasts } from "../ui/feedback";
import { JoinCode } from "../ui/joining/join-code";
import { NameCloud } from "../ui/name-cloud";
import { Swatch } from "../ui/swatch";
import { BoardView } from "./board/board-view";
import { Generation } from "./controls/timeline-bar";
import { Headcount, Population } from "./players/players";
import { useRoom } from "./use-room";

function Invitation() {
  const room = useRoom();
  const server = room.server.value;
  return room.client.info.value.closed ? (
    <p class="chip">
      <Lock size={15} aria-hidden="true" /> Closed to newcomers
    </p>
  ) : (
    <JoinCode id={room.client.id} link={room.link()} server={server} />
  );
}

function Names() {
  const players = useRoom().client.players.value;
  return (
    <>
      <Headcount />
      <NameCloud label="Players">
        {players.map(({ id, name, colour, connected }) => (
          <li key={id} class={connected ? undefined : "away"}>
            <Swatch colour={colour} />
            <bdi class="clipped">{name}</bdi>
            {connected ? <Population colour={colour} /> : <small>away</small>}
          </li>
        ))}
      </NameCloud>
    </>
  );
}

/** The view for a classroom's projector: the board, with the room's code and QR code in large print. */
export function Projector() {
  const { client } = useRoom();
  return (
    <main class="projector">
      <div class="board-area">
        <BoardView />
        <PageToasts />
      </div>
      <div class="stack">
        <div class="row spread">
          <Brand />
          <Generation />
        </div>
        <h1 class="clipped">{client.info.value.name}</h1>
        <Invitation />
        {!client.connection.online.value && <p class="chip alarm">Reconnecting…</p>}
        <Names />
      </div>
    </main>
  );
}
