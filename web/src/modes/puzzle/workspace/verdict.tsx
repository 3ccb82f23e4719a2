import { useComputed } from "@preact/signals";
import { ArrowRight, Check, Eye, Star } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { count, number } from "../../../common/text";
import { useRoom } from "../../../room/use-room";
import { Button } from "../../../ui/button";
import type { Origin } from "../origin";
import type { Party } from "../party";
import type { PuzzleReplica } from "../puzzle-replica";
import type { Solver } from "../solver";

function againstPar(cells: number, par: number | undefined): string {
  const used = `You used ${count(cells, "cell")}`;
  if (par === undefined) return `${used}.`;
  if (cells === par) return `${used} and matched par, which earns a star.`;
  return cells < par
    ? `${used} and beat the par of ${par}!`
    : `${used}. It can be done with ${par}, which is par and earns a star.`;
}

function aboutFriends({ leader, mayInvite, hasCompany }: Party): string | undefined {
  if (leader.value) return `${leader.value} has gone on.`;
  if (mayInvite.value) return "Friends can follow you to your board.";
  return hasCompany.value ? "You go on to a board of your own." : undefined;
}

function Success({ solver: { replica }, origin }: { solver: Solver; origin: Origin }) {
  const cells = replica.drawing.value.size;
  const par = replica.puzzle.par ?? undefined;
  const Mark = par !== undefined && cells <= par ? Star : Check;
  const next = origin.next.value;
  const company = origin.place.value?.following && aboutFriends(origin.party);
  const meanwhile = useRoom().embedding?.meanwhile?.value;
  const box = useRef<HTMLDivElement>(null);
  // It grows when the course has loaded, or a friend has come.
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [company]);
  return (
    <div ref={box} class="verdict solved">
      <span class="medal">
        <Mark size={22} aria-hidden="true" />
      </span>
      <p>
        <strong>Solved!</strong>{" "}
        {replica.predicts
          ? "Those are the cells that live after one step. Run shows what comes next."
          : againstPar(cells, par)}
      </p>
      {company && <p>{company}</p>}
      {!next && meanwhile && <p>{meanwhile}</p>}
      {next && (
        <Button icon={ArrowRight} look="primary" onClick={() => next.go()}>
          {next.label}
        </Button>
      )}
    </div>
  );
}

/** What the two kinds of faulty cell mean. "Should be alive" would ask for a stray cell of a still life to be drawn again. */
function faultNames({ predicts, plan }: PuzzleReplica): { extra: string; missing: string } {
  if (predicts) return { extra: "should have no mark", missing: "needs a mark" };
  return plan.goals.every(({ kind }) => kind === "still")
    ? { extra: "was born", missing: "died" }
    : { extra: "should not be alive", missing: "should be alive" };
}

function FaultKey({ solver }: { solver: Solver }) {
  const { fault, faultGeneration, generation } = solver.replica;
  const mayControl = useRoom().client.mayControl.value;
  if (!fault.value) return null;
  const { extra, missing, zone } = fault.value;
  if (generation.value !== faultGeneration.value) {
    return mayControl && (extra.length || missing.length || zone) ? (
      <Button icon={Eye} onClick={() => solver.showFault()}>
        {faultGeneration.value ? `Show generation ${number(faultGeneration.value)}` : "Show me"}
      </Button>
    ) : null;
  }
  const names = faultNames(solver.replica);
  return (
    <ul class="key">
      {extra.length > 0 && <li class="extra">{names.extra}</li>}
      {missing.length > 0 && <li class="missing">{names.missing}</li>}
    </ul>
  );
}

/** A failure stays for the player to read while they mend it. */
function Outcome({ solver, origin }: { solver: Solver; origin: Origin }) {
  const { state, isSolved, fault, predicts } = solver.replica;
  const { attempts, solved, reason, changed } = state.value ?? {};
  if (isSolved.value) return <Success key={attempts} solver={solver} origin={origin} />;
  if (solved || !reason || (changed && !state.value?.fault)) return null;
  if (predicts && changed && !fault.value) {
    return (
      <div class="verdict earlier">
        <p>
          <strong>That one is mended.</strong> Look over the others, and check again.
        </p>
      </div>
    );
  }
  return (
    <div key={attempts} class={changed ? "verdict earlier" : "verdict failed"}>
      <p>
        <strong>{changed ? "Last time:" : "Not yet."}</strong> {reason}
      </p>
      <FaultKey solver={solver} />
    </div>
  );
}

/** What the judge said last. */
export function Verdict({ solver, origin }: { solver: Solver; origin: Origin }) {
  const { state, generation, faultGeneration } = solver.replica;
  const showsFault = useComputed(() => generation.value === faultGeneration.value);
  const region = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    region.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [state.value?.attempts, solver.hintsShown.value, showsFault.value]);
  return (
    <div ref={region} class="verdict-place" aria-live="polite">
      <Outcome solver={solver} origin={origin} />
    </div>
  );
}
