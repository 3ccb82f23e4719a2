import { computed, signal } from "@preact/signals";
import type { RoomClient } from "../../client/room-client";
import { announce } from "../../common/feedback";
import { PLAYER_COLOURS } from "../../protocol/room";
import { RunControls } from "../../room/controls/run-controls";
import { TimelineBar } from "../../room/controls/timeline-bar";
import type { Mode } from "../../room/mode";
import { hint } from "./hint";
import { HostSwitches } from "./host-switches";
import { MenuItems } from "./menu-items";

const ALWAYS = signal(true);

function Footer() {
  return (
    <>
      <RunControls leaveLabel="Live" />
      <TimelineBar />
    </>
  );
}

/** A shared board on which players draw anywhere, and which they run themselves. */
export function createSandboxMode(client: RoomClient): Mode {
  const running = computed(() => client.info.value.running);
  return {
    running,
    playersControl: true,
    acceptsEdits: ALWAYS,
    acceptsErasing: ALWAYS,
    keepsColours: true,

    forecastGenerations: () => 96,
    hasTimeline: ALWAYS,
    showsWholeBoard: false,

    attach() {
      running.subscribe((isRunning) => announce(isRunning ? "Running." : "Paused."));
    },

    Footer,
    HostSwitches,
    MenuItems,
    pastStatus: "You are in the past, on this screen only",
    colourChoice: computed(() =>
      client.colour.value > 0 ? { legend: "Your colour", colours: PLAYER_COLOURS } : undefined,
    ),
    hint,
  };
}
