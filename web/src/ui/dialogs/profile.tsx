import { PLAYER_COLOURS } from "../../protocol/room";
import { preferences } from "../../state/preferences";
import { NameField } from "../common/fields";
import { Swatch } from "../common/swatch";
import { Players } from "../room/players";
import { useTable } from "../room/table-context";

export function Profile() {
  const { session } = useTable();
  const phase = session.phase.value;
  const colours = phase ? session.homes.value.map(({ colour }) => colour) : PLAYER_COLOURS;
  const mayChoose = phase ? phase === "waiting" : session.colour.value > 0;
  const rename = async (name: string) => {
    if ((await session.send({ type: "profile", name })).ok) preferences.name.value = name;
  };
  return (
    <>
      <NameField label="Your name" name={session.me.value.name} onRename={rename} />
      {mayChoose && (
        <fieldset class="colours">
          <legend>{phase ? "Your team" : "Your colour"}</legend>
          {colours.map((colour) => (
            <button
              key={colour}
              type="button"
              aria-pressed={colour === session.colour.value}
              onClick={() => session.send({ type: "profile", colour })}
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
