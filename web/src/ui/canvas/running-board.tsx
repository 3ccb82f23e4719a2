import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { reducedMotion } from "../../common/preferences";
import type { Board } from "../../life/board";
import { type Size, wholeBoard } from "../../life/geometry";
import { BoardLayer } from "../../render/board-layer";
import type { Context2D } from "../../render/canvas";
import { sceneFraming } from "../../render/scene";
import { Painting } from "./painting";

const STEP_MS = 130;

/** A small bounded board that is there to be looked at. */
export interface Exhibit {
  readonly board: Board;
  advance(): void;
}

/** Shows an exhibit whole, and advances it unless the player wants no motion. */
export function RunningBoard({ exhibit }: { exhibit: Exhibit }) {
  const { generation, paint } = useMemo(() => {
    const { board } = exhibit;
    const generation = signal(0);
    let layer: BoardLayer | undefined;
    const paint = (context: Context2D, size: Size) => {
      layer ??= new BoardLayer(context);
      layer.paint(sceneFraming(wholeBoard(board.world), size), { board, trailsAt: generation.value });
    };
    return { generation, paint };
  }, [exhibit]);
  const still = reducedMotion.value;
  useEffect(() => {
    const advance = () => {
      exhibit.advance();
      generation.value++;
    };
    const timer = still ? undefined : setInterval(() => document.hidden || advance(), STEP_MS);
    return () => clearInterval(timer);
  }, [exhibit, generation, still]);
  return <Painting paint={paint} />;
}
