import type { FunctionComponent } from "preact";
import type { NewRoom } from "../net/api";
import type { ModeKind, RoomInfo } from "../protocol/generated";

/** How the lobby offers a mode and describes its rooms. */
export interface ModeListing {
  /** The line under a room's name on its card. */
  describe(room: RoomInfo): string;
  /** Its `WayCard`s. */
  readonly MainWays?: FunctionComponent;
  /** Its buttons in the quiet row under the cards. */
  readonly OtherWays?: FunctionComponent;
  readonly custom?: CustomFields;
}

/** A mode's part of the form for a custom room. */
interface CustomFields {
  /** The name that the server gives a room of this mode that was made without one. */
  readonly defaultRoomName: string;
  /** Its choices under "Kind of board". */
  readonly kinds: readonly { label: string; room: NewRoom }[];
  /** The fields for the chosen kind. */
  readonly Fields: FunctionComponent<{ kind: NewRoom }>;
  /** The settings in those fields. `field` gives an empty text for one that is not shown. */
  readFields(field: (name: string) => string): NewRoom;
}

export type ModeListings = Readonly<Record<ModeKind, ModeListing>>;
