import { computed } from "@preact/signals";
import type { ModeRules } from "../../client/mode-rules";
import type { RoomClient } from "../../client/room-client";
import { compact } from "../../common/preferences";
import { count } from "../../common/text";
import { CellSet } from "../../life/cell-set";
import { boundsOf, covers, fitsIn, grow } from "../../life/geometry";
import type { MatchReplica } from "./match-replica";

/** A glider reaches the other home in this time, and a spaceship has not yet come round to its own. */
const MOST_FORECAST_GENERATIONS = 160;

export function matchRules({ world, info }: RoomClient, { plan, phase, homes, home }: MatchReplica): ModeRules {
  const planned = computed(() =>
    phase.value === "planning" ? new CellSet(world).changed(plan.value?.cells ?? []) : undefined,
  );
  return {
    running: computed(() => phase.value === "running"),
    playersControl: false,
    acceptsEdits: computed(() => phase.value === "planning" || phase.value === "running"),
    acceptsErasing: computed(() => phase.value === "planning"),
    keepsColours: false,
    privateCells: planned,
    editArea: home,
    objectionTo(cells) {
      const area = home.value;
      if (!area || !plan.value) return undefined;
      if (!cells.every((cell) => covers(world, area, boundsOf([cell]))))
        return "Place your cells inside your own home.";
      const cost = cells.filter(([x, y]) => !planned.value?.at({ x, y })).length;
      const { budget } = plan.value;
      return cost > budget ? `That costs ${count(cost, "cell")}, and you have ${budget}.` : undefined;
    },
    objectionToPattern(pattern) {
      const area = home.value;
      if (area && !fitsIn(pattern, area, { turning: true }))
        return `The pattern is ${pattern.width}×${pattern.height} and does not fit your ${area.width}×${area.height} home.`;
      const most = Math.max(info.value.budget ?? 0, plan.value?.budget ?? 0);
      const cost = pattern.cells.length;
      return cost > most ? `The pattern costs ${count(cost, "cell")}, and your whole budget is ${most}.` : undefined;
    },
    forecastGenerations: Math.min(info.peek().generations ?? Infinity, MOST_FORECAST_GENERATIONS),
    hasTimeline: computed(() => phase.value === "finished"),
    showsWholeBoard: true,
    // The whole board is too small to plan on with a phone, so that shows from its home to the edge of the next one.
    closeUp: computed(() => {
      const area = compact.value && phase.value === "planning" ? home.value : undefined;
      return area && grow({ ...area, width: world.width / homes.value.length + area.width / 4 }, 1);
    }),
  };
}
