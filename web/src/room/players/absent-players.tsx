import type { ComponentChildren } from "preact";
import type { AbsentPerson } from "../../protocol/generated";
import { Button } from "../../ui/button";
import { useRoom } from "../use-room";
import { RemoveButton } from "./remove-button";

function NameList(props: {
  title: string;
  players: readonly AbsentPerson[];
  action: (player: AbsentPerson) => ComponentChildren;
}) {
  return props.players.length > 0 ? (
    <section class="players" aria-label={props.title}>
      <h2>{props.title}</h2>
      <ul>
        {props.players.map((player) => (
          <li key={player.id} class="spread">
            <bdi class="clipped">{player.name}</bdi>
            {props.action(player)}
          </li>
        ))}
      </ul>
    </section>
  ) : null;
}

/** For the host: those who are kept out and may be let back in, and those who have left and may be removed. */
export function AbsentPlayers() {
  const { client } = useRoom();
  const { players = [], removed = [] } = client.absent.value ?? {};
  return (
    <>
      <NameList
        title="Removed"
        players={removed}
        action={({ id, name }) => (
          <Button label={`Let back in: ${name}`} onClick={() => client.send({ type: "readmit", player: id })}>
            Let back in
          </Button>
        )}
      />
      <NameList
        title="Have left"
        players={players.filter(({ id }) => !client.player(id))}
        action={(player) => <RemoveButton {...player} />}
      />
    </>
  );
}
