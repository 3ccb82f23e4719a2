import type { NewRoom } from "../../net/api";
import { NumberField } from "../../ui/fields";

const RULES = {
  "B3/S23": "Life",
  "B36/S23": "HighLife",
  "B3678/S34678": "Day & Night",
  "B2/S": "Seeds",
  "B3/S12345": "Maze",
  "B368/S245": "Morley",
};

export function Fields({ kind }: { kind: NewRoom }) {
  return (
    <>
      {kind.topology !== "plane" && (
        <div class="row">
          <NumberField label="Width" name="width" value={128} min={3} max={4096} />
          <NumberField label="Height" name="height" value={96} min={3} max={4096} />
        </div>
      )}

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
    </>
  );
}

export function readFields(field: (name: string) => string): NewRoom {
  const number = (name: string) => (field(name) ? Number(field(name)) : undefined);
  return { width: number("width"), height: number("height"), rate: number("rate"), rule: field("rule") || undefined };
}
