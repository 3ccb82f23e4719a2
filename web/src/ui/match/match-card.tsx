import { Bot, Check, Link, Play, RotateCcw, Trophy } from "lucide-preact";
import type { Match } from "../../protocol/messages";
import { BOT_LEVELS } from "../../protocol/room";
import { copyText } from "../../state/clipboard";
import { colourName, number } from "../../state/words";
import { Button } from "../common/button";
import { cellColour, Swatch } from "../common/swatch";
import { InviteLink } from "../dialogs/invite";
import { useTable } from "../room/table-context";
import { verdict } from "./commentary";

function Waiting({ match }: { match: Match }) {
  const { session } = useTable();
  const mine = match.seats.find(({ player }) => player === session.me.value.id);
  const vacant = match.homes.filter((home) => !match.seats.some(({ colour }) => colour === home.colour));
  const hasRoom = match.seats.length < match.homes.length * (session.room.value.teamSize ?? 1);
  return (
    <>
      <h2>{vacant.length ? "Waiting for a rival" : "Ready to play?"}</h2>
      <ul class="seats">
        {match.seats.map(({ player, colour, ready }) => (
          <li key={player} class="row">
            <Swatch colour={colour} />
            <bdi class="clipped">{session.player(player)?.name}</bdi>
            <small>{ready ? "ready" : "not ready"}</small>
          </li>
        ))}
        {vacant.map(({ colour }) => (
          <li key={colour} class="row">
            <Swatch colour={colour} /> <small>Empty seat</small>
          </li>
        ))}
      </ul>
      {hasRoom && <InviteLink />}
      {hasRoom && session.isHost.value && (
        <div class="row">
          <Bot size={18} aria-hidden="true" /> <small>Or add a bot</small>
          {BOT_LEVELS.map((level) => (
            <Button key={level} label={`Add a bot: ${level}`} onClick={() => session.send({ type: "addBot", level })}>
              {level}
            </Button>
          ))}
        </div>
      )}
      {mine && (
        <Button
          icon={Check}
          look={vacant.length ? undefined : "primary"}
          disabled={mine.ready}
          onClick={() => session.send({ type: "ready" })}
        >
          {mine.ready ? "Waiting for the others…" : "Ready"}
        </Button>
      )}
    </>
  );
}

function Rounds({ match }: { match: Match }) {
  const { history } = useTable();
  return (
    <table class="rounds">
      <thead>
        <tr>
          <th>Round</th>
          {match.homes.map(({ colour }) => (
            <th key={colour}>
              <Swatch colour={colour} /> <span class="visually-hidden">score</span>
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {match.results.map(({ scores, winner, start }, index) => (
          <tr key={start.edit}>
            <th scope="row">{index + 1}</th>
            {match.homes.map(({ colour }) => (
              <td key={colour} class={colour === winner ? "won" : undefined}>
                {number(scores[colour] ?? 0)}
              </td>
            ))}
            <td>
              <Button icon={Play} label={`Replay round ${index + 1}`} onClick={() => history.seek(start, true)} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Result({ match }: { match: Match }) {
  const table = useTable();
  const { session } = table;
  const mine = match.seats.find(({ player }) => player === session.me.value.id);
  const eager = match.seats.find((seat) => seat.ready && seat !== mine && !session.player(seat.player)?.bot);
  const start = match.results[0]?.start;
  return (
    <>
      <h2 class="verdict">
        {match.winner && <Trophy size={34} style={{ color: cellColour(match.winner) }} aria-hidden="true" />}
        {verdict(match.winner, session.colour.value, "match")}
      </h2>
      {match.forfeited.length > 0 && <p>{match.forfeited.map(colourName).join(" and ")} left, and forfeited.</p>}
      {start && <Rounds match={match} />}
      <p role="status">{eager && `${session.player(eager.player)?.name} wants a rematch.`}</p>
      <div class="tiles">
        {start && (
          <Button
            icon={Link}
            onClick={() => copyText(table.link({ as: "spectator", moment: start, replay: true }), "the replay link")}
          >
            Copy replay link
          </Button>
        )}
        {mine && (
          <Button
            icon={RotateCcw}
            look="primary"
            disabled={mine.ready}
            onClick={() => session.send({ type: "rematch" })}
          >
            {mine.ready ? "Waiting…" : "Rematch"}
          </Button>
        )}
      </div>
    </>
  );
}

/** Covers the board before a match and after it. */
export function MatchCard() {
  const { session, history } = useTable();
  const match = session.match.value;
  if (!match || history.inPast.value) return null;
  if (match.phase === "break") {
    return (
      <p class="floating round-banner" aria-hidden="true">
        {verdict(match.results.at(-1)?.winner ?? null, session.colour.value, "round")}
      </p>
    );
  }
  return match.phase === "waiting" || match.phase === "finished" ? (
    <section class="floating stack match-card" aria-label="Match">
      {match.phase === "waiting" ? <Waiting match={match} /> : <Result match={match} />}
    </section>
  ) : null;
}
