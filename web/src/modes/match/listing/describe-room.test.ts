import { expect, test } from "vitest";
import type { RoomInfo } from "../../../protocol/generated";
import { describeRoom } from "./describe-room";

test.each<[Partial<RoomInfo>, string]>([
  [{ players: 1 }, "Match · waiting"],
  [{ players: 2, teamSize: 2 }, "Match · waiting"],
  [{ players: 0 }, "Match · empty"],
  [{ players: 1, closed: true }, "Match · closed"],
  [{ players: 2 }, "Match · starting"],
  [{ players: 1, rated: true }, "Rated · starting"],
  [{ players: 0, phase: "running" }, "Match · paused"],
  [{ players: 2, phase: "break" }, "Match · playing"],
])("a match with %o is “%s”", (room, text) => {
  expect(describeRoom({ phase: "waiting", teams: 2, teamSize: 1, ...room } as RoomInfo)).toBe(text);
});
