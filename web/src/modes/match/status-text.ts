import { colourName } from "../../common/text";
import type { MatchMessage } from "../../protocol/generated";

const GOAL = "Send life into your rival’s home: each cell of yours there scores a point every generation.";

/** Who won, as the player of `colour` should hear it. */
export function winnerText(winner: number | null, colour: number, prize: string): string {
  if (winner === null) return `The ${prize} is a draw`;
  return winner === colour ? `You win the ${prize}!` : `${colourName(winner)} wins the ${prize}`;
}

/** The one sentence that tells a player what is going on. */
export function statusText({ phase, results, winner }: MatchMessage, colour: number): string {
  if (phase === "finished") return winnerText(winner, colour, "match");
  if (phase === "break") return winnerText(results.at(-1)?.winner ?? null, colour, "round");
  if (colour === 0) return "Each team scores for its cells inside another team’s home.";
  return phase === "running"
    ? "You keep earning cells. Place them in your home to defend it or to attack again."
    : GOAL;
}
