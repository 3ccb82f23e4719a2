import { fateOf } from "../../life/fate";
import { between, grow, locate, NEUTRAL } from "../../life/geometry";
import { colourName, count } from "../../state/words";
import { cellColour } from "../common/swatch";
import { useTable } from "./table-context";

export function Inspector() {
  const { toolbox, session, history, editor } = useTable();
  const cursor = toolbox.name.value === "inspect" ? toolbox.cursor.value : undefined;
  const place = cursor && locate(session.world, cursor.x, cursor.y);
  if (!place) return null;

  const shown = history.shown.value;
  const area = grow(between(place, place), 1);
  if (!shown.covers(between(place, place))) return null;
  const block = shown.board.read(area);
  if (session.phase.value === "planning") {
    for (const i of block.keys()) block[i] = editor.colourAt({ x: area.x + (i % 3), y: area.y + Math.floor(i / 3) });
  }
  const { neighbours, outcome, reason, heir } = fateOf(block, session.rule);
  const birth = outcome === "Is born" ? "It will be" : "A birth here would be";
  return (
    <section class="floating inspector" aria-label="Inspector" aria-live={session.running.value ? "off" : "polite"}>
      <div class="block" aria-hidden="true">
        {[...block].map((colour, i) => (
          <i key={i} style={{ background: cellColour(colour) }} />
        ))}
      </div>
      <div>
        <small>
          {place.x}, {place.y} · {colourName(block[4] ?? 0)} · {count(neighbours, "neighbour")}
        </small>
        <strong>{outcome} next generation</strong>
        <p>{reason}</p>
        {neighbours > 0 && !block[4] && (
          <p>
            {birth} {colourName(heir).toLowerCase()}
            {heir === NEUTRAL ? ", as no player’s colour leads around it." : ", the most common colour around it."}
          </p>
        )}
      </div>
    </section>
  );
}
