import { Bot, Pencil, Undo2 } from "lucide-preact";
import { count, number } from "../../common/text";
import { NEUTRAL } from "../../life/geometry";
import type { PlayersEntry } from "../../protocol/generated";
import { Button } from "../../ui/button";
import { HostMark } from "../../ui/host-mark";
import { Swatch } from "../../ui/swatch";
import { useRoom } from "../use-room";
import { RemoveButton } from "./remove-button";

export function Population({ colour }: { colour: number }) {
  const cells = useRoom().playback.throttledFrame.value.population[colour] ?? 0;
  return (
    <span class="population" title="Live cells of this colour">
      {number(cells)}
    </span>
  );
}

/** Many pupils share a colour, so its count would say nothing of any one of them. */
function Drawn({ cells }: { cells: number }) {
  return (
    <span class="population" title="Cells that they have drawn here">
      {number(cells)}
    </span>
  );
}

function PlayerRow({ player, detailed }: { player: PlayersEntry; detailed: boolean }) {
  const room = useRoom();
  const { client } = room;
  const isMe = player.id === client.me.value.id;
  const takeBack = () => {
    room.playerInQuestion.value = player.id;
    room.show("takeBack");
  };
  return (
    <li class={player.connected ? undefined : "away"}>
      <Swatch colour={player.colour} />
      {player.host && <HostMark />}
      <bdi class="clipped">{player.name}</bdi>
      {isMe && <small>you</small>}
      {!player.connected && <small>away</small>}
      {player.bot && <Bot size={14} role="img" aria-label={`Bot, ${player.bot}`} />}
      {isMe && !detailed && !room.embedding && (
        <Button icon={Pencil} label="Change your name or colour" onClick={() => room.show("players")} />
      )}
      {!isMe && client.isHost.value && room.mode.playersControl && (
        <Button icon={Undo2} label={`Take back ${player.name}’s edits`} onClick={takeBack} />
      )}
      {!room.embedding && <RemoveButton id={player.id} name={player.name} />}
      {player.pupil ? <Drawn cells={player.pupil.drawn} /> : !room.embedding && <Population colour={player.colour} />}
    </li>
  );
}

function NeutralRow() {
  return useRoom().playback.throttledFrame.value.population[NEUTRAL] ? (
    <li title="Born of a tie between colours">
      <Swatch colour={NEUTRAL} />
      <small>Neutral</small>
      <Population colour={NEUTRAL} />
    </li>
  ) : null;
}

export function Headcount() {
  const { players, spectators } = useRoom().client;
  return (
    <h2>
      {count(players.value.length, "player")}
      {spectators.value > 0 && ` · ${spectators.value} watching`}
    </h2>
  );
}

/** `detailed` is for the dialog, which has the player's own name and colour above the list. */
export function Players({ detailed = false }: { detailed?: boolean }) {
  const { client, embedding } = useRoom();
  const me = client.player(client.me.value.id);
  return (
    <section class="players" aria-label={detailed ? "In this room" : "Players"}>
      <Headcount />
      <ul>
        {[...(me ? [me] : []), ...client.others.value].map((player) => (
          <PlayerRow key={player.id} player={player} detailed={detailed} />
        ))}
        {!embedding && <NeutralRow />}
      </ul>
    </section>
  );
}
