import { useEffect, useState } from "preact/hooks";
import { colourName, count, number } from "../../common/text";
import type { MatchMessage } from "../../protocol/generated";
import { useRoom } from "../../room/use-room";
import { cellColour, Swatch } from "../../ui/swatch";
import { statusText } from "./status-text";

const URGENT_SECONDS = 5;
const PHASE_LABELS = {
  waiting: "Waiting",
  planning: "Plan",
  running: "Running",
  break: "Break",
  finished: "Finished",
};

/** Counts down from the server's last figure. */
function useCountdown(seconds: number | null | undefined, ticking: boolean): number | undefined {
  const [passed, setPassed] = useState({ from: seconds, seconds: 0 });
  useEffect(() => {
    if (!seconds || !ticking) return undefined;
    const start = performance.now();
    const timer = setInterval(
      () => setPassed({ from: seconds, seconds: Math.floor((performance.now() - start) / 1000) }),
      1000,
    );
    return () => clearInterval(timer);
  }, [seconds, ticking]);
  return typeof seconds === "number"
    ? Math.max(0, Math.ceil(seconds) - (passed.from === seconds ? passed.seconds : 0))
    : undefined;
}

function Team({ match, colour }: { match: MatchMessage; colour: number }) {
  const { client } = useRoom();
  const seats = match.seats.filter((seat) => seat.colour === colour);
  const names = seats.map(({ player }) => (player === client.me.value.id ? "You" : client.player(player)?.name));
  const forfeitsIn = useCountdown(seats.find((seat) => seat.forfeitsIn)?.forfeitsIn, true);
  const ready = match.phase === "planning" && seats.length > 0 && seats.every((seat) => seat.ready);
  const state = match.forfeited.includes(colour)
    ? "forfeited"
    : forfeitsIn
      ? `away, ${forfeitsIn} s`
      : ready && "ready";
  const wins = match.wins[colour] ?? 0;
  const toWin = Math.max(wins, Math.floor((client.info.value.rounds ?? 1) / 2) + 1);
  return (
    <div class="team" style={{ "--tint": cellColour(colour) }}>
      <p class="row">
        <Swatch colour={colour} />
        <bdi class="clipped">{names.join(", ") || colourName(colour)}</bdi>
      </p>
      <p class="row">
        <b data-testid={`score-${colour}`}>{number(match.scores[colour] ?? 0)}</b>
        <span class="pips" role="img" aria-label={`${count(wins, "round")} won`}>
          {Array.from({ length: toWin }, (_, i) => (
            <i key={i} class={i < wins ? "won" : undefined} />
          ))}
        </span>
        {state && <small class="clipped">{state}</small>}
      </p>
    </div>
  );
}

function Clock({ match }: { match: MatchMessage }) {
  const { client } = useRoom();
  const { rounds, generations = 0, rate } = client.info.value;
  const counted = useCountdown(match.secondsLeft, client.connection.online.value);
  const seconds = match.phase === "running" ? Math.ceil((generations - match.elapsed) / rate) : counted;
  const urgent = match.phase === "planning" && seconds !== undefined && seconds <= URGENT_SECONDS;
  return (
    <p class={urgent ? "clock urgent" : "clock"} role="timer">
      <small>{match.round ? `Round ${match.round} of ${rounds}` : `Best of ${rounds}`}</small>
      <b>
        {PHASE_LABELS[match.phase]}
        {seconds !== undefined && ` ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
      </b>
    </p>
  );
}

export function Scoreboard({ match }: { match: MatchMessage | undefined }) {
  const { client } = useRoom();

  const teams = match?.homes.map(({ colour }) => <Team key={colour} match={match} colour={colour} />) ?? [];
  const half = Math.ceil(teams.length / 2);
  return (
    <section class="scoreboard" aria-label="Score">
      <div class="teams">
        {teams.slice(0, half)}
        {match && <Clock match={match} />}
        {teams.slice(half)}
      </div>
      <p class="goal" aria-live="polite">
        {match && statusText(match, client.colour.value)}
      </p>
    </section>
  );
}
