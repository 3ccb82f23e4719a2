import { signal } from "@preact/signals";
import type { RoomClient } from "../../client/room-client";
import { count } from "../../common/text";
import { DEAD } from "../../life/geometry";
import { frameOf } from "../../puzzles/plan";
import { zonesOf } from "../../puzzles/plan-art";
import type { Mode } from "../../room/mode";
import { describeCell } from "./describe-cell";
import { trimAdded, trimErased } from "./drawing-rules";
import { LifeRules } from "./life-rules";
import { Origin } from "./origin";
import { PuzzleCamera } from "./puzzle-camera";
import { PuzzleHeader } from "./puzzle-header";
import { puzzleKeys } from "./puzzle-keys";
import { PuzzleMenu } from "./puzzle-menu";
import { paintMarks, paintPuzzle } from "./puzzle-overlay";
import { PuzzleReplica } from "./puzzle-replica";
import { Solver } from "./solver";
import { PuzzleWorkspace } from "./workspace/workspace";
import "./puzzle.css";

/** Players add cells to given ones, run them as they like, and have the server judge them against a goal. */
export function createPuzzleMode(client: RoomClient): Mode {
  const replica = new PuzzleReplica(client);
  const { plan, given, predicts } = replica;
  const { zones, budget = Infinity } = plan;
  const closeUp = signal(frameOf(plan));
  let solver: Solver;
  let origin: Origin;
  return {
    running: replica.running,
    playersControl: true,
    acceptsEdits: signal(true),
    acceptsErasing: signal(true),
    keepsColours: false,
    privateCells: predicts ? replica.drawing : undefined,
    editArea: signal(zones.length === 1 ? zones[0] : undefined),
    objectionTo: (cells) => trimAdded(plan, given, solver.drawn.value, cells).objection,
    objectionToPattern: ({ cells: { length } }) =>
      length > budget ? `The pattern has ${count(length, "cell")}, and you may use ${budget}.` : undefined,
    trimStroke: (cells, erases) =>
      erases ? trimErased(given, solver.drawn.value, cells) : trimAdded(plan, given, solver.drawn.value, cells),
    describeCell: (cell) => describeCell(solver, cell, client.live.board.get(cell.x, cell.y) !== DEAD),
    forecastGenerations: () => 96,
    hasTimeline: signal(false),
    showsWholeBoard: true,
    closeUp,
    keepsOwnView: () => solver.camera.hasMoved.value,

    attach(room) {
      solver = new Solver(room, replica, new PuzzleCamera(room, replica, closeUp));
      origin = new Origin(room, replica);
      // A link can ask for the past, from which no control here would lead back.
      room.playback.inPast.subscribe((inPast) => inPast && room.playback.goLive());
    },

    Header: () => <PuzzleHeader origin={origin} />,
    shownGeneration: replica.generation,
    Workspace: () => <PuzzleWorkspace solver={solver} origin={origin} />,
    Menu: () => <PuzzleMenu replica={replica} origin={origin} />,
    Rules: () => <LifeRules hasPar={typeof replica.puzzle.par === "number" && !predicts} />,
    shortcuts: puzzleKeys(
      () => solver,
      () => origin,
      predicts,
    ),
    withholds: predicts ? ["forecast", "catalogue"] : [],
    mayRun: replica.mayRun,
    zones: signal(zonesOf(plan)),
    hidesTrails: true,
    paintEdits: predicts ? (painter, room) => paintMarks(painter, room, solver) : undefined,
    paintOverlay: (painter) => paintPuzzle(painter, solver),
    pastStatus: "",
    colourChoice: signal(undefined),
    costOf: (pattern) => pattern.cells.length,
  };
}
