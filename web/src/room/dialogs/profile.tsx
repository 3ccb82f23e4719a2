import { setBrowserName } from "../../net/identity";
import { NameField } from "../../ui/fields";
import { IdentityLink } from "../../ui/joining/identity-link";
import { Swatch } from "../../ui/swatch";
import { AbsentPlayers } from "../players/absent-players";
import { Players } from "../players/players";
import { useRoom } from "../use-room";
import { ReportAndRules } from "./report";

export function Profile() {
  const { client, mode, embedding } = useRoom();
  // The page around the room has given the player their name.
  if (embedding) return <Players detailed />;
  const choice = mode.colourChoice.value;
  const rename = async (name: string) => {
    if ((await client.send({ type: "profile", name })).ok) setBrowserName(name);
  };
  return (
    <>
      <NameField label="Your name" name={client.me.value.name} onRename={rename} />
      {choice && (
        <fieldset class="colours">
          <legend>{choice.legend}</legend>
          {choice.colours.map((colour) => (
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
      <IdentityLink />
      <Players detailed />
      <AbsentPlayers />
      <ReportAndRules />
    </>
  );
}
