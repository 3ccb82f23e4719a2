import { useState } from "preact/hooks";
import { RateField, readBoardFields, SideField } from "../../../lobby/board-fields";
import type { NewRoom } from "../../../net/api";
import { LEAST_COLUMNS_PER_TEAM, MATCH_PRESETS, MATCH_RANGES, type MatchPreset } from "../../../protocol/generated";
import { NumberField } from "../../../ui/fields";
import { RulePicker } from "../../../ui/rule-picker";

const PRESETS: Record<MatchPreset, string> = {
  balanced: "Balanced: aimed ships win",
  classic: "Classic: more room for chaos",
};

/** The number of teams is the form's kind of board. A setting that the server gains does not compile until it is here. */
const LABELS: Record<Exclude<keyof typeof MATCH_RANGES, "teams">, string> = {
  teamSize: "Players in a team",
  rounds: "Rounds",
  planSeconds: "Seconds to plan",
  untimedRounds: "First rounds with no clock",
  budget: "Cells to start a round with",
  trickle: "Cells earned in 100 generations",
  breakSeconds: "Seconds between rounds",
  graceSeconds: "Seconds that a seat is kept",
  generations: "Generations in a round",
};

export function Fields({ kind: { teams = 2 } }: { kind: NewRoom }) {
  const [preset, setPreset] = useState<MatchPreset>("balanced");
  const values = MATCH_PRESETS[preset];
  return (
    <>
      <label class="field">
        Start from
        <select onChange={(event) => setPreset(keysOf(PRESETS)[event.currentTarget.selectedIndex] ?? preset)}>
          {keysOf(PRESETS).map((name) => (
            <option key={name}>{PRESETS[name]}</option>
          ))}
        </select>
      </label>
      {/* The keys put a preset's values in place of what was typed. */}
      <div class="field-pairs" key={preset}>
        {keysOf(LABELS).map((name) => (
          <NumberField key={name} label={LABELS[name]} name={name} value={values[name]} {...MATCH_RANGES[name]} />
        ))}
        <RateField value={values.rate} />
        <SideField
          key={teams}
          name="width"
          value={values.columnsPerTeam * teams}
          min={LEAST_COLUMNS_PER_TEAM * teams}
          step={teams > 2 ? teams : 1}
        />
        <SideField name="height" value={values.height} />
      </div>
      <RulePicker />
    </>
  );
}

export function readFields(field: (name: string) => string): NewRoom {
  const numbers = keysOf(LABELS).map((name) => [name, Number(field(name))]);
  return { ...readBoardFields(field), ...Object.fromEntries(numbers) };
}

function keysOf<Key extends string>(record: Record<Key, unknown>): Key[] {
  return Object.keys(record) as Key[];
}
