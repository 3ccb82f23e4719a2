import { Copy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { copyText } from "../common/clipboard";
import { toast } from "../common/feedback";
import { asLine, shows } from "../common/text";
import { Button, Submitting } from "./button";
import { useOneAtATime } from "./double-press";

/** A form whose fields go to `onSubmit` by name. */
export function Form(props: {
  class: string;
  onSubmit: (field: (name: string) => string) => unknown;
  onInput?: () => void;
  children: ComponentChildren;
}) {
  const { busy, run } = useOneAtATime();
  return (
    <form
      class={props.class}
      onInput={props.onInput}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        run(() => props.onSubmit((name) => String(data.get(name) ?? "").trim()));
      }}
    >
      <Submitting value={busy}>{props.children}</Submitting>
    </form>
  );
}

export function Switch(props: {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => unknown;
}) {
  return (
    <label class="switch">
      <span>
        {props.label}
        {props.hint && <small>{props.hint}</small>}
      </span>
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function NumberField(props: {
  label: string;
  name: string;
  value: number;
  min: number;
  max: number;
  step?: number | "any";
}) {
  const { label, value, ...limits } = props;
  return (
    <label class="field">
      {label}
      <input type="number" required defaultValue={value} {...limits} />
    </label>
  );
}

/** A name that is saved on Enter or on leaving the field. */
export function NameField({
  label,
  name,
  longest = 64,
  onRename,
}: {
  label: string;
  name: string;
  longest?: number;
  onRename: (name: string) => unknown;
}) {
  return (
    <label class="field">
      {label}
      <input
        defaultValue={name}
        maxLength={longest}
        autocomplete="off"
        onChange={({ currentTarget }) => {
          const typed = asLine(currentTarget.value);
          if (shows(typed)) onRename(typed);
          else {
            if (typed) toast("A name needs a character that shows.", "error");
            currentTarget.value = name;
          }
        }}
      />
    </label>
  );
}

export function CopyField({ label, text }: { label: string; text: string }) {
  return (
    <div class="row copy-field">
      <label class="field">
        {label}
        <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button
        icon={Copy}
        label={`Copy ${label.toLowerCase()}`}
        look="primary"
        onClick={() => copyText(text, `the ${label.toLowerCase()}`)}
      >
        Copy
      </Button>
    </div>
  );
}

export function FileButton({ onFile, children }: { onFile: (file: File) => unknown; children: ComponentChildren }) {
  return (
    <label class="button file-button">
      {children}
      <input
        type="file"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
