import { FolderOpen } from "lucide-preact";
import { attempt } from "../../common/feedback";
import { count } from "../../common/text";
import { NEUTRAL } from "../../life/geometry";
import type { Pattern } from "../../life/pattern";
import { toRle } from "../../life/rle";
import { LIFE } from "../../life/rule";
import { api } from "../../net/api";
import type { LessonStep, Topology } from "../../protocol/generated";
import { PatternPreview } from "../../ui/canvas/pattern-preview";
import { FileButton, Switch } from "../../ui/fields";
import { RulePicker } from "../../ui/rule-picker";
import { useLoaded } from "../../ui/use-loaded";
import { LONGEST, TextField } from "./text-field";

/** Cells of empty board that a starting pattern gets around it, if the board has to grow for it. */
const MARGIN = 8;
const EDGES: readonly (readonly [Topology, string])[] = [
  ["torus", "Wrap around"],
  ["walled", "Walls"],
  ["plane", "None: endless"],
];

interface Props {
  readonly step: LessonStep;
  readonly onChange: (change: Partial<LessonStep>) => void;
}

function Amount({
  label,
  field,
  step,
  onChange,
}: Props & { label: string; field: "minutes" | "width" | "height" | "rate" }) {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        min={0}
        step="any"
        key={step.cells}
        defaultValue={step[field]}
        onInput={({ currentTarget }) => onChange({ [field]: currentTarget.valueAsNumber || undefined })}
      />
    </label>
  );
}

function StartingPattern({ step, onChange }: Props) {
  const catalogue = useLoaded("", api.catalogue).value?.patterns ?? [];
  const { cells } = step;
  const shown = useLoaded(cells ?? "", async () => (cells ? api.readPattern(new Blob([cells])) : undefined)).value;
  const use = (pattern: Pattern, rule: string) => {
    const fitted = (side: number | undefined, needed: number) => side && Math.max(side, needed + 2 * MARGIN);
    onChange({
      cells: toRle(pattern, rule),
      rule,
      width: fitted(step.width, pattern.width),
      height: fitted(step.height, pattern.height),
    });
  };
  const choose = (id: string) => {
    const entry = catalogue.find((other) => other.id === id);
    if (entry) use(entry, step.rule ?? LIFE.text);
    else if (!id) onChange({ cells: undefined });
  };
  const open = (file: File) => attempt(() => api.readPattern(file).then((read) => use(read, read.rule)));
  const chosen = cells && (catalogue.find((entry) => toRle(entry, step.rule ?? LIFE.text) === cells)?.id ?? "own");
  return (
    <div class="row wrap starting-pattern">
      <label class="field">
        Starts with
        <select value={chosen ?? ""} onChange={(event) => choose(event.currentTarget.value)}>
          <option value="">An empty board</option>
          {chosen === "own" && (
            <option value="own">A pattern{shown && ` of ${count(shown.cells.length, "cell")}`}</option>
          )}
          {catalogue.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <FileButton onFile={open}>
        <FolderOpen size={18} aria-hidden="true" /> From a file
      </FileButton>
      {cells && shown && (
        <span class="thumbnail">
          <PatternPreview pattern={shown} colour={NEUTRAL} />
        </span>
      )}
    </div>
  );
}

function BoardFields(props: Props) {
  const { step, onChange } = props;
  const setEdges = (topology: Topology | undefined) =>
    onChange(topology === "plane" ? { topology, width: undefined, height: undefined } : { topology });
  return (
    <>
      <StartingPattern {...props} />
      {step.kind === "shared" && (
        <Switch
          label="Keep the controls"
          hint="Pupils draw, and only you run, pause and clear."
          checked={step.controls === "host"}
          onChange={(on) => onChange({ controls: on ? "host" : "everyone" })}
        />
      )}
      <details>
        <summary>Size, rule and speed</summary>
        <div class="field-pairs">
          <label class="field">
            Edges
            <select
              value={step.topology ?? "torus"}
              onChange={(event) => setEdges(EDGES[event.currentTarget.selectedIndex]?.[0])}
            >
              {EDGES.map(([topology, name]) => (
                <option key={topology} value={topology}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <Amount label="Generations a second" field="rate" {...props} />
          {step.topology !== "plane" && <Amount label="Width" field="width" {...props} />}
          {step.topology !== "plane" && <Amount label="Height" field="height" {...props} />}
        </div>
        <RulePicker key={step.cells} value={step.rule} onChange={(rule) => rule && onChange({ rule })} />
      </details>
    </>
  );
}

export function StepFields(props: Props) {
  const { step, onChange } = props;
  const isPuzzle = step.kind === "puzzle";
  return (
    <div class="stack step-fields">
      <div class="row">
        <TextField
          label="Title"
          value={step.title}
          most={LONGEST.title}
          onInput={(title = "") => onChange({ title })}
        />
        <Amount label="Minutes" field="minutes" {...props} />
      </div>
      <TextField
        label={isPuzzle ? "What pupils read besides the puzzle’s own text" : "What pupils should do"}
        rows={3}
        value={step.text}
        most={LONGEST.text}
        onInput={(text) => onChange({ text })}
      />
      <TextField
        label="Your notes, which pupils never see"
        rows={3}
        value={step.notes}
        most={LONGEST.notes}
        onInput={(notes) => onChange({ notes })}
      />
      {!isPuzzle && <BoardFields {...props} />}
    </div>
  );
}
