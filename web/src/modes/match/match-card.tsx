import { Bot, Check, Link, Play, RotateCcw, Trophy } from "lucide-preact";
import { copyText } from "../../common/clipboard";
import { colourName, number } from "../../common/text";
import { BOT_LEVEL_VALUES, type MatchMessage } from "../../protocol/generated";
import { InviteLink } from "../../room/dialogs/invite";
import { useRoom } from "../../room/use-room";
import { Button } from "../../ui/button";
import { cellColour, Swatch } from "../../ui/swatch";
import { winnerText } from "./status-text";

function Waiting({ match }: { match: MatchMessage }) {
  const { client } = useRoom();
  const mine = match.seats.find(({ player }) => player === client.me.value.id);
  const vacant = match.homes.filter((home) => !match.seats.some(({ colour }) => colour === home.colour));
  const hasRoom = match.seats.length < match.homes.length * (client.info.value.teamSize ?? 1);
  return (
    <>
      <h2>{vacant.length ? "Waiting for a rival" : "Ready to play?"}</h2>
      <ul class="seats">
        {match.seats.map(({ player, colour, ready }) => (
          <li key={player} class="row">
            <Swatch colour={colour} />
            <bdi class="clipped">{client.player(player)?.name}</bdi>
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
      {hasRoom && client.isHost.value && (
        <div class="row">
          <Bot size={18} aria-hidden="true" /> <small>Or add a bot</small>
          {BOT_LEVEL_VALUES.map((level) => (
            <Button key={level} label={`Add a bot: ${level}`} onClick={() => client.send({ type: "addBot", level })}>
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
          onClick={() => client.send({ type: "ready" })}
        >
          {mine.ready ? "Waiting for the others…" : "Ready"}
        </Button>
      )}
    </>
  );
}

function Rounds({ match }: { match: MatchMessage }) {
  const { playback } = useRoom();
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
              <Button icon={Play} label={`Replay round ${index + 1}`} onClick={() => playback.seek(start, true)} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Result({ match }: { match: MatchMessage }) {
  const room = useRoom();
  const { client } = room;
  const mine = match.seats.find(({ player }) => player === client.me.value.id);
  const challenger = match.seats.find((seat) => seat.ready && seat !== mine && !client.player(seat.player)?.bot);
  const start = match.results[0]?.start;
  return (
    <>
      <h2 class="winner">
        {match.winner && <Trophy size={34} style={{ color: cellColour(match.winner) }} aria-hidden="true" />}
        {winnerText(match.winner, client.colour.value, "match")}
      </h2>
      {match.forfeited.length > 0 && <p>{match.forfeited.map(colourName).join(" and ")} left, and forfeited.</p>}
      {start && <Rounds match={match} />}
      <p role="status">{challenger && `${client.player(challenger.player)?.name} wants a rematch.`}</p>
      <div class="tiles">
        {start && (
          <Button
            icon={Link}
            onClick={() => copyText(room.link({ as: "spectator", moment: start, replay: true }), "the replay link")}
          >
            Copy replay link
          </Button>
        )}
        {mine && (
          <Button
            icon={RotateCcw}
            look="primary"
            disabled={mine.ready}
            onClick={() => client.send({ type: "rematch" })}
          >
            {mine.ready ? "Waiting…" : "Rematch"}
          </Button>
        )}
      </div>
    </>
  );
}

/** Covers the board before a match and after it. */
export function MatchCard({ match }: { match: MatchMessage | undefined }) {
  const { client, playback } = useRoom();

  if (!match || playback.inPast.value) return null;
  if (match.phase === "break") {
    return (
      <p class="floating round-banner" aria-hidden="true">
        {winnerText(match.results.at(-1)?.winner ?? null, client.colour.value, "round")}
      </p>
    );
  }
  return match.phase === "waiting" || match.phase === "finished" ? (
    <section class="floating stack match-card" aria-label="Match">
      {match.phase === "waiting" ? <Waiting match={match} /> : <Result match={match} />}
    </section>
  ) : null;
}
