import { Check, Pause, Play, RotateCcw, StepForward, Trash2, Undo2, Wrench } from "lucide-preact";
import { touchScreen } from "../../../common/preferences";
import { count, number } from "../../../common/text";
import { NEUTRAL } from "../../../life/geometry";
import { total } from "../../../protocol/room";
import { PLAYER } from "../../../puzzles/plan";
import { Speed } from "../../../room/controls/run-controls";
import { useRoom } from "../../../room/use-room";
import { Button } from "../../../ui/button";
import { Swatch } from "../../../ui/swatch";
import type { Solver } from "../solver";

/** What the board shows, and what a press on it does. */
export function Prompt({ solver }: { solver: Solver }) {
  const { toolbox, client } = useRoom();
  const { generation, predicts, plan } = solver.replica;
  const press = touchScreen.value ? "Tap" : "Click";
  const advice = () => {
    if (!toolbox.mayEdit.value || !toolbox.tool) return "";
    if (solver.pressFirst.value === "resets")
      return total(client.live.frame.value.population)
        ? `${press} the board to go back.`
        : `All dead. ${press} to go back.`;
    if (solver.pressFirst.value === "zooms")
      return `Tap ${plan.zones.length ? "the blue zone" : "the board"} to zoom in and draw.`;
    if (toolbox.name.value !== "draw") return "";
    return predicts
      ? `${press} a cell to mark it, and again to undo.`
      : `${press} to add a cell, and again to remove it.`;
  };
  return (
    <p class="prompt clipped">
      {!solver.replica.atStart.value && <strong>Generation {number(generation.value)}. </strong>}
      {advice()}
    </p>
  );
}

function CellCount({ solver }: { solver: Solver }) {
  const { plan, puzzle, predicts } = solver.replica;
  const used = solver.drawn.value.size;
  const colour = plan.start[0]?.[2] ?? NEUTRAL;
  const whose = colour === NEUTRAL || colour === PLAYER ? "given" : "rival";
  const noun = predicts ? "mark" : "cell";
  return (
    <p class="row cell-count" role="status">
      {plan.start.length > 0 && !solver.showsTools.value && (
        <small aria-hidden="true" class={predicts ? "row" : "row given"}>
          <Swatch colour={colour} /> {predicts ? "alive" : whose}
        </small>
      )}
      <span aria-hidden="true" class={predicts ? "row mark" : "row"}>
        <Swatch colour={PLAYER} />
      </span>
      <strong>
        {plan.budget === undefined || predicts ? count(used, noun) : `${used} of ${count(plan.budget, noun)}`}
      </strong>
      {/* A prediction's par would say how many cells live. */}
      {typeof puzzle.par === "number" && !predicts && (
        <small title="Par is the number of cells in a good answer">par {puzzle.par}</small>
      )}
    </p>
  );
}

export function DrawingBar({ solver }: { solver: Solver }) {
  const room = useRoom();
  const { undo, client } = room;
  return (
    <div class="row drawing-bar">
      <CellCount solver={solver} />
      {solver.showsTools.value ? (
        <Speed
          rate={client.info.value.rate}
          disabled={!client.mayControl.value}
          onRate={(rate) => client.send({ type: "speed", rate })}
        />
      ) : (
        <Button icon={Undo2} label="Undo" shortcut="u" disabled={!undo.canUndo.value} onClick={() => room.go("undo")} />
      )}
      <Button
        icon={Trash2}
        label="Erase all of mine"
        disabled={!client.mayDraw.value || solver.drawn.value.size === 0}
        onClick={() => solver.eraseAll()}
      />
      {!solver.replica.predicts && (
        <Button
          icon={Wrench}
          label="More tools"
          pressed={solver.showsTools.value}
          onClick={() => solver.showTools(!solver.showsTools.value)}
        />
      )}
    </div>
  );
}

export function Controls({ solver }: { solver: Solver }) {
  const { client } = useRoom();
  const { mayRun, atStart, isSolved } = solver.replica;
  const { running, stepping } = client.info.value;
  const barred = !client.mayControl.value;
  return (
    <div class="puzzle-controls" role="toolbar" aria-label="Controls">
      {mayRun.value && (
        <>
          <Button
            icon={running || stepping ? Pause : Play}
            shortcut="r"
            disabled={barred}
            onClick={() => solver.toggleRunning()}
          >
            {running || stepping ? "Pause" : "Run"}
          </Button>
          <Button icon={StepForward} shortcut="s" disabled={barred} onClick={() => solver.step()}>
            Step
          </Button>
        </>
      )}
      {(mayRun.value || !atStart.value) && (
        <Button icon={RotateCcw} shortcut="Esc" disabled={barred || atStart.value} onClick={() => solver.reset()}>
          Reset
        </Button>
      )}
      <Button
        icon={Check}
        look={isSolved.value ? undefined : "primary"}
        shortcut="Enter"
        disabled={!client.mayDraw.value}
        onClick={() => solver.check()}
      >
        Check
      </Button>
    </div>
  );
}
