import { preferences } from "../../common/preferences";
import { PLAYER_COLOURS } from "../../protocol/room";
import { NameField } from "../../ui/fields";
import { Swatch } from "../../ui/swatch";
import { Players } from "../players";
import { useRoom } from "../use-room";

export function Profile() {
  const { client } = useRoom();
  const phase = client.phase.value;
  const colours = phase ? client.homes.value.map(({ colour }) => colour) : PLAYER_COLOURS;
  const mayChoose = phase ? phase === "waiting" : client.colour.value > 0;
  const rename = async (name: string) => {
    if ((await client.send({ type: "profile", name })).ok) preferences.name.value = name;
  };
  return (
    <>
      <NameField label="Your name" name={client.me.value.name} onRename={rename} />
      {mayChoose && (
        <fieldset class="colours">
          <legend>{phase ? "Your team" : "Your colour"}</legend>
          {colours.map((colour) => (
            <button
              key={colour}
              type="button"
              aria-pressed={colour === client.colour.value}
              onClick={() => client.send({ type: "profile", colour })}
            >
              <Swatch colour={colour} />
            </button>
          ))}
        </fieldset>
      )}
      <Players detailed />
    </>
  );
}
