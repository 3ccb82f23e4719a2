import type { RoomInfo } from "../../../protocol/generated";

function stateOf({ phase, players, closed, rated, teams = 2, teamSize = 1 }: RoomInfo): string {
  if (phase === "finished") return "finished";
  if (players === 0) return phase === "waiting" ? "empty" : "paused";
  if (phase !== "waiting") return "playing";
  if (closed) return "closed";
  return rated || players >= teams * teamSize ? "starting" : "waiting";
}

/** A match is called waiting only if someone is there, and a newcomer could join them. */
export function describeRoom(room: RoomInfo): string {
  return `${room.rated ? "Rated" : "Match"} · ${stateOf(room)}`;
}
