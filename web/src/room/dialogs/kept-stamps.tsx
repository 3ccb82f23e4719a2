import { Trash2 } from "lucide-preact";
import { ask } from "../../common/feedback";
import { count } from "../../common/text";
import { type KeptStamp, MOST_KEPT_STAMPS } from "../../editing/kept-stamps";
import { NEUTRAL } from "../../life/geometry";
import { Button } from "../../ui/button";
import { PatternPreview } from "../../ui/canvas/pattern-preview";
import { NameField } from "../../ui/fields";
import { useRoom } from "../use-room";

export function KeptStampsEditor() {
  const { keptStamps, client } = useRoom();
  const stamps = keptStamps.all.value;
  const remove = async (stamp: KeptStamp) => {
    const text = "It leaves your stamps in every room.";
    if (await ask({ title: `Remove ${stamp.name}?`, text, choices: ["Remove"] })) keptStamps.remove(stamp);
  };
  return (
    <>
      <p>
        Press the star on a selection, or on a pattern in hand, to keep it. This browser holds up to {MOST_KEPT_STAMPS},
        for every room.
      </p>
      <ul class="stack kept-stamps">
        {stamps.map((stamp) => (
          <li key={stamp.runs} class="row">
            <span class="stamp">
              <PatternPreview pattern={stamp.pattern} colour={client.colour.value || NEUTRAL} />
            </span>
            <NameField
              label={`Name (${count(stamp.pattern.cells.length, "cell")})`}
              name={stamp.name}
              onRename={(name) => keptStamps.rename(stamp, name)}
            />
            <Button icon={Trash2} label={`Remove ${stamp.name}`} onClick={() => remove(stamp)} />
          </li>
        ))}
      </ul>
    </>
  );
}
