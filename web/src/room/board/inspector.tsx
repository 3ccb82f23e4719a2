import { colourName, count, describeCell } from "../../common/text";
import { ageIn, colourIn } from "../../life/cell-value";
import { fateOf } from "../../life/fate";
import { between, locate, NEUTRAL } from "../../life/geometry";
import { bitAt, MIDDLE } from "../../life/neighbourhood";
import type { Rule } from "../../life/rule";
import { dyingAlpha, strengthAt } from "../../render/palette";
import { cellColour } from "../../ui/swatch";
import { useRoom } from "../use-room";

/** A cell and its neighbours. The places that the rule does not look at stay blank. */
function Block({ block, rule }: { block: readonly number[]; rule: Rule }) {
  return (
    <div class="block" aria-hidden="true">
      {block.map((value, i) => (
        <i
          key={i}
          style={{
            background: cellColour(colourIn(value)),
            opacity: ageIn(value) > 0 ? dyingAlpha(strengthAt(ageIn(value), rule.lastAge)) : 1,
            visibility: (rule.neighbourhood | MIDDLE) & bitAt(i) ? "visible" : "hidden",
          }}
        />
      ))}
    </div>
  );
}

export function Inspector() {
  const { toolbox, client, playback, editor } = useRoom();
  const cursor = toolbox.name.value === "inspect" ? toolbox.cursor.value : undefined;
  const place = cursor && locate(client.world, cursor.x, cursor.y);
  if (!place) return null;

  const shown = playback.shown.value;
  if (!shown.covers(between(place, place))) return null;
  const { board } = shown;
  const block = Array.from({ length: 9 }, (_, i) => {
    const point = { x: place.x - 1 + (i % 3), y: place.y - 1 + Math.floor(i / 3) };
    return client.mode.privateCells?.value ? editor.colourAt(point) : board.valueAt(point.x, point.y);
  });
  const own = block[4] ?? 0;
  const { neighbours, outcome, reason, newbornColour } = fateOf(block, board.rule);
  const birth = outcome === "Is born" ? "It will be" : "A birth here would be";
  return (
    <section class="floating inspector" aria-label="Inspector" aria-live={client.mode.running.value ? "off" : "polite"}>
      <Block block={block} rule={board.rule} />
      <div>
        <small>
          {place.x}, {place.y} · {describeCell(own)} ·{" "}
          {ageIn(own) > 0 ? `age ${ageIn(own)} of ${board.rule.lastAge}` : count(neighbours, "neighbour")}
        </small>
        <strong>{outcome} next generation</strong>
        <p>{reason}</p>
        {neighbours > 0 && !own && (
          <p>
            {birth} {colourName(newbornColour).toLowerCase()}
            {newbornColour === NEUTRAL
              ? ", as no player’s colour leads around it."
              : ", the most common colour around it."}
          </p>
        )}
      </div>
    </section>
  );
}
