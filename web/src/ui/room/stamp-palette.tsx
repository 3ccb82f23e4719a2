import { BookOpen, FolderOpen } from "lucide-preact";
import { NEUTRAL } from "../../life/geometry";
import { compact } from "../../state/preferences";
import { count } from "../../state/words";
import { PALETTE } from "../../tools/palette";
import { Button } from "../common/button";
import { PatternPreview } from "../common/pattern-preview";
import { useTable } from "./table-context";

export function StampPalette() {
  const table = useTable();
  const { toolbox, session } = table;
  const inHand = toolbox.name.value === "stamp" ? toolbox.stamp.stamp.value : undefined;
  return (
    <section class="palette" aria-labelledby="stamps">
      <h2 id="stamps">Stamps</h2>
      {PALETTE.map((stamp) => (
        <button
          key={stamp.name}
          type="button"
          class="stamp"
          aria-label={`${stamp.name}, ${count(stamp.pattern.cells.length, "cell")}`}
          data-cost={session.phase.value && stamp.pattern.cells.length}
          aria-pressed={stamp === inHand}
          disabled={!session.mayDraw.value}
          onClick={() => toolbox.pickStamp(stamp)}
        >
          <PatternPreview pattern={stamp.pattern} colour={session.colour.value || NEUTRAL} />
          <span class="roomy-only">{stamp.short ?? stamp.name}</span>
        </button>
      ))}
      <div class="row">
        <Button icon={BookOpen} label="Catalogue" shortcut="c" onClick={() => table.show("catalogue")}>
          {compact.value ? undefined : "Catalogue"}
        </Button>
        {!compact.value && (
          <Button icon={FolderOpen} onClick={() => table.show("open")}>
            Open
          </Button>
        )}
      </div>
    </section>
  );
}
