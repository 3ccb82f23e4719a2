import { BookOpen, FolderOpen, Pencil } from "lucide-preact";
import { toast } from "../../common/feedback";
import { compact } from "../../common/preferences";
import { ruleName } from "../../common/rule-names";
import { count } from "../../common/text";
import { QUICK_STAMPS, type Stamp } from "../../editing/stamps";
import { NEUTRAL } from "../../life/geometry";
import { LIFE } from "../../life/rule";
import { Button } from "../../ui/button";
import { PatternPreview } from "../../ui/canvas/pattern-preview";
import { useRoom } from "../use-room";

function StampButton({ stamp, own = false }: { stamp: Stamp; own?: boolean }) {
  const room = useRoom();
  const { toolbox, client } = room;
  const takeUp = () => {
    const { rule } = client.info.value;
    if (room.takeUp(stamp) && !own && rule !== LIFE.text)
      toast(`This stamp is made for Life, and may act otherwise in ${ruleName(rule)}.`);
  };
  return (
    <button
      type="button"
      class={own ? "stamp own" : "stamp"}
      title={stamp.name}
      aria-label={`${stamp.name}, ${count(stamp.pattern.cells.length, "cell")}`}
      data-cost={room.mode.costOf?.(stamp.pattern)}
      aria-pressed={toolbox.name.value === "stamp" && toolbox.stamp.stamp.value === stamp}
      disabled={!client.mayDraw.value}
      onClick={takeUp}
    >
      <PatternPreview pattern={stamp.pattern} colour={client.colour.value || NEUTRAL} />
      <span class="clipped">{stamp.short ?? stamp.name}</span>
    </button>
  );
}

/** The player's own stamps, and then the built-in ones. */
export function StampList() {
  const room = useRoom();
  const kept = room.keptStamps.all.value;
  if (!room.aids.catalogue.value) return null;
  return (
    <section class="stamp-list" aria-labelledby="stamps">
      <div class="row spread roomy-only">
        <h2 id="stamps">Stamps</h2>
        {kept.length > 0 && <Button icon={Pencil} label="Edit your stamps" onClick={() => room.show("keptStamps")} />}
      </div>
      <div class="stamps">
        {kept.map((stamp) => (
          <StampButton key={stamp.runs} stamp={stamp} own />
        ))}
        {QUICK_STAMPS.map((stamp) => (
          <StampButton key={stamp.name} stamp={stamp} />
        ))}
      </div>
      <div class="row sources">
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
