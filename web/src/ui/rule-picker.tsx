import { useEffect, useId, useState } from "preact/hooks";
import { namedRule } from "../common/rule-names";
import { messageOf } from "../common/text";
import { HEXAGONAL, MOORE, VON_NEUMANN } from "../life/neighbourhood";
import { LIFE, parseRule } from "../life/rule";
import { api } from "../net/api";
import { NAMED_RULES } from "../protocol/generated";
import "./rule-picker.css";
import { RulePreview } from "./canvas/rule-preview";

/** A text is judged once the typing pauses, since most of the way to a rule is none. */
const PAUSE_MS = 300;

const NEIGHBOURS: Readonly<Record<number, string>> = {
  [MOORE]: "Eight neighbours",
  [HEXAGONAL]: "Six neighbours",
  [VON_NEUMANN]: "Four neighbours",
};

const GROUPS = [
  { label: "Two states", rules: NAMED_RULES.filter(({ rule }) => rule.startsWith("B")) },
  { label: "With dying cells", rules: NAMED_RULES.filter(({ rule }) => !rule.startsWith("B")) },
];

/** What a text has turned out to mean: a rule as Golly writes it, or why it is none. */
interface Reading {
  readonly text: string;
  readonly rule?: string;
  readonly problem?: string;
}

/** The server reads all but the names in the list, so a text means here what it will mean there. */
function useReading(text: string): Reading | undefined {
  const [answer, setAnswer] = useState<Reading>();
  const listed = text === "" ? LIFE.text : NAMED_RULES.find(({ name, rule }) => text === name || text === rule)?.rule;
  useEffect(() => {
    let isCurrent = true;
    const ask = async () => {
      const reading = await api.rule(text).then(
        (rule) => ({ text, rule }),
        (error) => ({ text, problem: messageOf(error) }),
      );
      if (isCurrent) setAnswer(reading);
    };
    const timer = listed ? undefined : setTimeout(ask, PAUSE_MS);
    if (listed) setAnswer({ text, rule: listed });
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [text, listed]);
  return listed ? { text, rule: listed } : answer;
}

/** Says what the text does not: how the rule is spelled, and what it is like. */
function describe(rule: string, text: string): string {
  const { neighbourhood, lastAge } = parseRule(rule);
  const neighbours = NEIGHBOURS[neighbourhood] ?? "The three neighbours above";
  const about = namedRule(rule)?.about ?? `${neighbours}, and ${lastAge + 2} states`;
  return text === rule ? about : `${rule} · ${about}`;
}

interface Props {
  /** The rule to start with, as Golly writes it. */
  readonly value?: string;
  /** Is told the rule as Golly writes it, and undefined while the text is not known to be one. */
  readonly onChange?: (rule: string | undefined) => void;
}

/** A rule by name or typed in full, with a preview. In a form it is the field `rule`, which may hold a name. */
export function RulePicker({ value = LIFE.text, onChange }: Props) {
  const [text, setText] = useState(value);
  const noteId = useId();
  // The last reading stays on show until the next has come.
  const reading = useReading(text.trim());
  const rule = reading?.text === text.trim() ? reading.rule : undefined;
  useEffect(() => onChange?.(rule), [rule]);
  return (
    <div class="rule-picker">
      <div class="preview">{reading?.rule && <RulePreview rule={reading.rule} />}</div>
      <label class="field">
        Rule
        <input
          name="rule"
          value={text}
          placeholder={LIFE.text}
          maxLength={500}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={reading?.problem !== undefined}
          aria-describedby={noteId}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <select
        aria-label="Choose by name"
        value={namedRule(reading?.rule ?? "")?.rule ?? ""}
        onChange={(event) => setText(event.currentTarget.value)}
      >
        <option value="" disabled>
          By name…
        </option>
        {GROUPS.map(({ label, rules }) => (
          <optgroup key={label} label={label}>
            {rules.map(({ name, rule }) => (
              <option key={name} value={rule}>
                {name}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <small id={noteId} class={reading?.problem ? "problem" : undefined} aria-live="polite">
        {reading?.rule ? describe(reading.rule, reading.text) : reading?.problem}
      </small>
    </div>
  );
}
