import { Bot, Link, Play, RotateCcw, Trophy } from "lucide-preact";
import type { RoomClient } from "../../../client/room-client";
import { copyText } from "../../../common/clipboard";
import { number } from "../../../common/text";
import type { MatchId } from "../../../net/api";
import { BOT_MATCH, startRoom } from "../../../net/new-room";
import { BOT_LEVEL_VALUES, type BotLevel, type MatchMessage, type Moment } from "../../../protocol/generated";
import { CopyReplayLink } from "../../../replay/replay";
import { useRoom } from "../../../room/use-room";
import { Button } from "../../../ui/button";
import { cellColour, Swatch } from "../../../ui/swatch";
import type { MatchReplica } from "../match-replica";
import { ReadyButton } from "../ready-button";
import { openReplay } from "../replay-dialog";
import { EndingCause, Verdict } from "../status-text";
import { FindAnotherButton, RatingChange } from "./quick-match";
import { AddBot, absentSeats, FreeSeatsButton, hasEmptyTeam, SeatList } from "./seats";

interface Props {
  readonly match: MatchMessage;
  readonly replica: MatchReplica;
}

/** Undefined for a match that release 1 began, which only the room's history can replay. */
function storedMatch({ replay }: MatchMessage, client: RoomClient): MatchId | undefined {
  return replay === null ? undefined : { room: client.info.value.id, number: replay };
}

function Rounds({ match, replica }: Props) {
  const { client, playback } = useRoom();
  const stored = storedMatch(match, client);
  const replay = (firstRound: number, start: Moment) => {
    if (stored) openReplay.value = { match: stored, firstRound };
    else playback.seek(start, true);
  };
  return (
    <table class="rounds">
      <thead>
        <tr>
          <th>
            <span class="visually-hidden">Round</span>
          </th>
          {replica.shownHomes.value.map(({ colour }) => (
            <th key={colour}>
              <Swatch colour={colour} />
              <bdi class="clipped">{replica.teamName(colour)}</bdi>
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {match.results.map(({ scores, winner, start }, index) => (
          <tr key={start.edit}>
            <th scope="row">{index + 1}</th>
            {replica.shownHomes.value.map(({ colour }) => (
              <td key={colour} class={colour === winner ? "won" : undefined}>
                {number(scores[colour] ?? 0)}
              </td>
            ))}
            <td>
              <Button icon={Play} label={`Replay round ${index + 1}`} onClick={() => replay(index, start)} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function RematchNews({ match, replica }: Props) {
  const { client } = useRoom();
  if (replica.seat.value?.ready) return <>You have asked for a rematch.</>;
  const challenger = match.seats.find((seat) => seat.ready && !client.player(seat.player)?.bot);
  return challenger ? (
    <>
      <bdi>{client.player(challenger.player)?.name}</bdi> wants a rematch.
    </>
  ) : null;
}

/** The level after that of the bot which this player has just beaten, one against one. */
function harderLevel(
  { winner, ending }: MatchMessage,
  replica: MatchReplica,
  client: RoomClient,
): BotLevel | undefined {
  if (!winner || !replica.isMine(winner) || ending?.lineup.length !== 2) return undefined;
  const rival = ending.lineup.find(({ colour }) => colour !== winner);
  const beaten = rival && client.player(rival.player)?.bot;
  return beaten ? BOT_LEVEL_VALUES[BOT_LEVEL_VALUES.indexOf(beaten) + 1] : undefined;
}

export function ResultCard({ match, replica }: Props) {
  const room = useRoom();
  const { client } = room;
  const seat = replica.seat.value;
  const start = match.results[0]?.start;
  const stored = storedMatch(match, client);
  const { rated } = client.info.value;
  // A rematch would wait for them.
  const someoneLeft = absentSeats(match, client).length > 0;
  const harder = harderLevel(match, replica, client);
  return (
    <>
      <div class="stack card-body">
        <h2 class="winner">
          {match.winner && <Trophy size={28} style={{ color: cellColour(match.winner) }} aria-hidden="true" />}
          <span>
            <Verdict match={match} replica={replica} />
          </span>
        </h2>
        <EndingCause match={match} replica={replica} />
        {rated && stored && <RatingChange match={stored} />}
        <SeatList match={match} onlyOpen />
        <AddBot match={match} />
        {start && <Rounds match={match} replica={replica} />}
        {stored ? (
          <CopyReplayLink match={stored} />
        ) : (
          start && (
            <Button
              icon={Link}
              onClick={() => copyText(room.link({ as: "spectator", moment: start, replay: true }), "the replay link")}
            >
              Copy replay link
            </Button>
          )
        )}
      </div>
      <div class="card-actions">
        <p role="status">
          <RematchNews match={match} replica={replica} />
        </p>
        {rated ? (
          seat && <FindAnotherButton primary={someoneLeft || hasEmptyTeam(match)} />
        ) : (
          <FreeSeatsButton match={match} primary />
        )}
        {harder && (
          <Button icon={Bot} look="primary" onClick={() => startRoom(BOT_MATCH, { bot: harder })}>
            Try the {harder} bot
          </Button>
        )}
        {seat && !(rated && hasEmptyTeam(match)) && (
          <ReadyButton
            seat={seat}
            icon={RotateCcw}
            primary={!someoneLeft && !harder}
            onReady={() => client.send({ type: "rematch" })}
            withdrawal="Stop waiting"
          >
            {hasEmptyTeam(match) ? "New match" : "Rematch"}
          </ReadyButton>
        )}
      </div>
    </>
  );
}
