import { useState } from "preact/hooks";
import type { NewRoom } from "../net/api";
import { startRoom } from "../net/new-room";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Form, Switch } from "../ui/fields";

const KINDS: readonly { label: string; room: NewRoom }[] = [
  { label: "Torus: the edges wrap", room: { topology: "torus" } },
  { label: "Walled: dead outside", room: { topology: "walled" } },
  { label: "Infinite plane", room: { topology: "plane" } },
  ...[2, 3, 4].map((teams) => ({ label: `Match for ${teams} teams`, room: { mode: "match" as const, teams } })),
];

const RULES = {
  "B3/S23": "Life",
  "B36/S23": "HighLife",
  "B3678/S34678": "Day & Night",
  "B2/S": "Seeds",
  "B3/S12345": "Maze",
  "B368/S245": "Morley",
};

function NumberField(props: { label: string; name: string; value: number; min: number; max: number; step?: "any" }) {
  const { label, value, ...limits } = props;
  return (
    <label class="field">
      {label}
      <input type="number" required defaultValue={value} {...limits} />
    </label>
  );
}

export function CustomRoom({ onClose }: { onClose: () => void }) {
  const [kind, setKind] = useState<NewRoom>({ topology: "torus" });
  const [listed, setListed] = useState(false);
  const create = (field: (name: string) => string) => {
    const numbers = ["width", "height", "rate", "teamSize"].filter(field).map((name) => [name, Number(field(name))]);
    return startRoom({
      ...kind,
      ...Object.fromEntries(numbers),
      listed,
      name: field("name") || undefined,
      rule: field("rule") || undefined,
    });
  };
  return (
    <Dialog title="Custom room" onClose={onClose}>
      <Form class="stack" onSubmit={create}>
        <label class="field">
          Name
          <input name="name" maxLength={64} placeholder={kind.mode ? "Match" : "Sandbox"} autocomplete="off" />
        </label>
        <label class="field">
          Kind of board
          <select onChange={(event) => setKind(KINDS[event.currentTarget.selectedIndex]?.room ?? {})}>
            {KINDS.map(({ label }) => (
              <option key={label}>{label}</option>
            ))}
          </select>
        </label>
        {kind.mode && <NumberField label="Players in a team" name="teamSize" value={1} min={1} max={8} />}
        {!kind.mode && kind.topology !== "plane" && (
          <div class="row">
            <NumberField label="Width" name="width" value={128} min={3} max={4096} />
            <NumberField label="Height" name="height" value={96} min={3} max={4096} />
          </div>
        )}
        {!kind.mode && (
          <div class="row">
            <label class="field">
              Rule
              <input name="rule" list="rules" placeholder="B3/S23" autocomplete="off" spellcheck={false} />
              <datalist id="rules">
                {Object.entries(RULES).map(([rule, name]) => (
                  <option key={rule} value={rule} label={name} />
                ))}
              </datalist>
            </label>
            <NumberField label="Generations a second" name="rate" value={10} min={0.2} max={1000} step="any" />
          </div>
        )}
        <Switch
          label="List it in the lobby"
          hint="Otherwise it takes the link or the code to find it."
          checked={listed}
          onChange={setListed}
        />
        <Button look="primary">Create room</Button>
      </Form>
    </Dialog>
  );
}
