import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { ModeRules } from "../client/mode-rules";
import type { RoomClient } from "../client/room-client";
import type { Question } from "../common/feedback";
import type { Aids } from "../editing/aids";
import type { Pattern } from "../life/pattern";
import type { LinkOptions } from "../net/links";
import type { HostSettings } from "../protocol/room";
import type { Zone } from "../render/board-layer";
import type { Painter } from "../render/painter";
import type { Shortcuts } from "./keyboard/shortcuts";
import type { RoomContext } from "./room-context";

/** All that differs between the kinds of room, for one tab in one room. Each folder of `modes/` implements it. */
export interface Mode extends ModeRules {
  /** Called once, when the room's parts exist, for the mode to set them up and to react to its own events. */
  attach(room: RoomContext, options: LinkOptions): void;

  /** In place of the usual header. */
  readonly Header?: FunctionComponent;
  /** In place of the usual board, tools and side panel, into which `Banner`, `Card` and `Footer` go. */
  readonly Workspace?: FunctionComponent;
  /** In place of the usual menu. */
  readonly Menu?: FunctionComponent;
  /** In place of the usual keys. */
  readonly shortcuts?: Shortcuts;
  /** Help that would spoil the mode, or is of no use in it. */
  readonly withholds?: readonly (keyof Aids)[];

  /** False while running the board would show the answer to its task. */
  readonly mayRun?: ReadonlySignal<boolean>;

  /** Above the board. */
  readonly Banner?: FunctionComponent;
  /** Floats over the board. */
  readonly Card?: FunctionComponent;
  /** Below the board. */
  readonly Footer?: FunctionComponent;
  /** Explains the mode, in a dialog that the menu opens. */
  readonly Rules?: FunctionComponent;
  /** The mode's own buttons in the usual menu. */
  readonly MenuItems?: FunctionComponent;
  /** The mode's own part of the host's dialog. */
  readonly HostSwitches?: FunctionComponent<HostSwitchesProps>;

  /** The generation that players are told, where it is not the room's. */
  readonly shownGeneration?: ReadonlySignal<number>;
  /** Areas tinted under the cells, on the live board and in the past. */
  readonly zones?: ReadonlySignal<readonly Zone[]>;
  /** Set where a dead cell's stain could be taken for part of the task. */
  readonly hidesTrails?: boolean;
  /** Paints the private cells and the edits under way, where those are not to look like live cells. */
  paintEdits?(painter: Painter, room: RoomContext): void;
  /** Paints over the live board, and again whenever a signal that it read changes. */
  paintOverlay?(painter: Painter, room: RoomContext): void;

  /** Whether a player can have others of their colour to talk to in private. */
  readonly hasTeammates?: boolean;
  /** The status shown while the player looks at the past. */
  readonly pastStatus: string;
  /** The colours that the player may change to now, if any. */
  readonly colourChoice: ReadonlySignal<{ legend: string; colours: readonly number[] } | undefined>;
  /** What placing a pattern takes from the player's budget, where there is one. */
  costOf?(pattern: Pattern): number;
  /** What to ask before going to the lobby, while leaving has a cost. */
  leavingQuestion?(): Question | undefined;
  /** What a newcomer should do next. */
  hint?(room: RoomContext): string | undefined;
}

export interface HostSwitchesProps {
  /** Includes a change that the server has not answered yet. */
  readonly settings: HostSettings;
  readonly configure: (change: Partial<HostSettings>) => unknown;
}

/** It runs inside the client's constructor, so it must not yet read the client's rights, which depend on the mode. */
export type CreateMode = (client: RoomClient) => Mode;
