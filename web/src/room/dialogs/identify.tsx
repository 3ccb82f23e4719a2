import { Copy, RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { copyText } from "../../common/clipboard";
import { number } from "../../common/text";
import { factsOf, nameOf, sizeOf, verdictOf } from "../../files/identification";
import { NEUTRAL } from "../../life/geometry";
import { patternOf } from "../../life/pattern";
import type { ObjectCount } from "../../net/api";
import { Button } from "../../ui/button";
import { PatternPreview } from "../../ui/canvas/pattern-preview";
import { useLoaded } from "../../ui/use-loaded";
import { useRoom } from "../use-room";

/** Each kind has a canvas, and some rules leave thousands of kinds. */
const KINDS_AT_ONCE = 60;

function Kind({ kind }: { kind: ObjectCount }) {
  const { client } = useRoom();
  const { apgcode, cells } = kind;
  return (
    <li>
      <span class="thumbnail">
        {cells.length > 0 && <PatternPreview pattern={patternOf(cells)} colour={client.colour.value || NEUTRAL} />}
      </span>
      <span class="about">
        <strong>
          {number(kind.count)} × {nameOf(kind)}
        </strong>
        <small class="facts">{factsOf(kind)}</small>
        {apgcode ? <code class="clipped">{apgcode}</code> : <small>Exists only on this board</small>}
      </span>
      {apgcode && <Button icon={Copy} label={`Copy ${apgcode}`} onClick={() => copyText(apgcode, "the apgcode")} />}
    </li>
  );
}

function Census({ kinds, label }: { kinds: readonly ObjectCount[]; label: string }) {
  const [shown, setShown] = useState(KINDS_AT_ONCE);
  return (
    <>
      <ul class="census" aria-label={label}>
        {kinds.slice(0, shown).map((kind, index) => (
          <Kind key={index} kind={kind} />
        ))}
      </ul>
      {kinds.length > shown && (
        <Button onClick={() => setShown(shown + KINDS_AT_ONCE)}>
          {`Show more of the ${number(kinds.length)} kinds`}
        </Button>
      )}
    </>
  );
}

function Findings({ again }: { again: () => void }) {
  const { exporter, toolbox } = useRoom();
  // The answer is about the selection as it was, which on a plane may follow the cells.
  const [[area, selection]] = useState([toolbox.select.area.peek(), toolbox.select.selection.peek()] as const);
  const { value: found, error } = useLoaded("", () => exporter.identify(selection));
  const subject = area && selection !== "everything" ? `The ${area.width}×${area.height} selection` : "The whole board";
  return (
    <>
      <div class="row verdict">
        <div role="status">
          {found ? (
            <>
              <small>
                {subject} at generation {number(found.generation)}
                {found.name && `: ${found.name}`}
              </small>
              <h3>{verdictOf(found)}</h3>
              <p>{sizeOf(found)}</p>
            </>
          ) : (
            <p>{error ?? `${subject} is being run until it settles…`}</p>
          )}
        </div>
        {(found || error) && <Button icon={RefreshCw} label="Identify again" onClick={again} />}
      </div>
      {found && found.objects.length > 0 && <Census kinds={found.objects} label="Objects once settled" />}
      {found && found.present.length > 0 && (
        <>
          <h3>Already there</h3>
          <Census kinds={found.present} label="Objects already there" />
        </>
      )}
    </>
  );
}

/** What the selection or the board is made of, and what becomes of it. */
export function Identify() {
  const [attempt, setAttempt] = useState(0);
  return <Findings key={attempt} again={() => setAttempt(attempt + 1)} />;
}
