import { BookOpen, FolderOpen } from "lucide-preact";
import { compact } from "../common/preferences";
import { count } from "../common/text";
import { QUICK_STAMPS } from "../editing/stamps";
import { NEUTRAL } from "../life/geometry";
import { Button } from "../ui/button";
import { PatternPreview } from "../ui/pattern-preview";
import { useRoom } from "./use-room";

export function StampList() {
  const room = useRoom();
  const { toolbox, client } = room;
  const inHand = toolbox.name.value === "stamp" ? toolbox.stamp.stamp.value : undefined;
  return (
    <section class="stamp-list" aria-labelledby="stamps">
      <h2 id="stamps">Stamps</h2>
      {QUICK_STAMPS.map((stamp) => (
        <button
          key={stamp.name}
          type="button"
          class="stamp"
          aria-label={`${stamp.name}, ${count(stamp.pattern.cells.length, "cell")}`}
          data-cost={room.mode.costOf?.(stamp.pattern)}
          aria-pressed={stamp === inHand}
          disabled={!client.mayDraw.value}
          onClick={() => toolbox.pickStamp(stamp)}
        >
          <PatternPreview pattern={stamp.pattern} colour={client.colour.value || NEUTRAL} />
          <span class="roomy-only">{stamp.short ?? stamp.name}</span>
        </button>
      ))}
      <div class="row">
        <Button icon={BookOpen} label="Catalogue" shortcut="c" onClick={() => room.show("catalogue")}>
          {compact.value ? undefined : "Catalogue"}
        </Button>
        {!compact.value && (
          <Button icon={FolderOpen} onClick={() => room.show("open")}>
            Open
          </Button>
        )}
      </div>
    </section>
  );
}
