import { ArrowRight, CircleHelp, Lightbulb, Target } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { patternOf } from "../../../life/pattern";
import type { GoalPlan } from "../../../puzzles/plan";
import { GOAL_COLOUR } from "../../../puzzles/plan-art";
import { useRoom } from "../../../room/use-room";
import { Button } from "../../../ui/button";
import { PatternPreview } from "../../../ui/canvas/pattern-preview";
import type { Origin } from "../origin";
import type { Solver } from "../solver";
import { Verdict } from "./verdict";

function FreeTarget({ goal }: { goal: GoalPlan | undefined }) {
  if (!goal?.anywhere || !goal.pattern) return null;
  const pattern = patternOf(goal.pattern);
  const cells = pattern.cells.map(([x, y]) => `${x}, ${y}`).join("; ");
  return (
    <span class="free-target" role="img" aria-label={`The pattern has cells at ${cells}`}>
      <PatternPreview pattern={pattern} colour={GOAL_COLOUR} />
    </span>
  );
}

function Hints({ solver }: { solver: Solver }) {
  const shown = solver.hintsShown.value;
  const list = useRef<HTMLOListElement>(null);
  const seen = useRef(shown);
  // After the verdict has scrolled itself into view, so that the hint wins where only one of them fits.
  useEffect(() => {
    if (shown > seen.current) list.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  return (
    <ol ref={list} class="hints" aria-label="Hints" aria-live="polite">
      {solver.replica.plan.hints.slice(0, shown).map((hint, i) => (
        <li key={i} dir="auto">
          <Lightbulb size={16} aria-hidden="true" /> {hint}
        </li>
      ))}
    </ol>
  );
}

/** The puzzle in words, and the ways to get help with it. */
export function Task({ solver, origin }: { solver: Solver; origin: Origin }) {
  const room = useRoom();
  const { plan, state, wasSolved, isSolved } = solver.replica;
  const shown = solver.hintsShown.value;
  const next = origin.next.value;
  const Brief = room.embedding?.Brief;
  const Title = room.embedding ? "h2" : "h1";
  return (
    <section class="task" aria-label="Task">
      <div class="row">
        <Title dir="auto">{plan.title}</Title>
        {plan.hints.length > 0 && (
          <Button icon={Lightbulb} shortcut="h" disabled={shown >= plan.hints.length} onClick={() => solver.showHint()}>
            Hint
          </Button>
        )}
        <Button icon={CircleHelp} shortcut="l" onClick={() => room.show("rules")}>
          Rules
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the text scrolls, and holds nothing that a keyboard could focus. */}
      <div class="task-text" tabIndex={0}>
        {Brief && <Brief />}
        {origin.own.value && !wasSolved.value && (
          <p class="note">Solve your puzzle once, and then you can share it. Your fewest cells become its par.</p>
        )}
        {plan.text && <p dir="auto">{plan.text}</p>}
        <ul class="goals" aria-label="Goal">
          {state.value?.goals.map((goal, i) => (
            <li key={i}>
              <Target size={16} aria-hidden="true" /> {goal}
              <FreeTarget goal={plan.goals[i]} />
            </li>
          ))}
        </ul>
        <Hints solver={solver} />
        {wasSolved.value && !isSolved.value && next && (
          <Button icon={ArrowRight} onClick={() => next.go()}>
            {next.label}
          </Button>
        )}
        <Verdict solver={solver} origin={origin} />
      </div>
    </section>
  );
}
