import { Bot } from "lucide-preact";
import type { RoomClient } from "../../../client/room-client";
import { colourName } from "../../../common/text";
import { BOT_LEVEL_VALUES, type MatchMessage, type SeatsSeat } from "../../../protocol/generated";
import { useRoom } from "../../../room/use-room";
import { Button } from "../../../ui/button";
import { Swatch } from "../../../ui/swatch";

function freeSeatsOf({ seats }: MatchMessage, client: RoomClient, team: number): number {
  return (client.info.value.teamSize ?? 1) - seats.filter(({ colour }) => colour === team).length;
}

export function hasFreeSeat(match: MatchMessage, client: RoomClient): boolean {
  return match.homes.some(({ colour }) => freeSeatsOf(match, client, colour) > 0);
}

export function hasEmptyTeam({ homes, seats }: MatchMessage): boolean {
  return homes.some((home) => !seats.some(({ colour }) => colour === home.colour));
}

/** The seats of those who have disconnected. A hosted bot that is still on its way has not. */
export function absentSeats({ seats }: MatchMessage, client: RoomClient): SeatsSeat[] {
  return seats.filter((seat) => {
    const player = client.player(seat.player);
    return player && !player.connected && !player.bot;
  });
}

function TakenSeat({ seat, away }: { seat: SeatsSeat; away: boolean }) {
  const { client } = useRoom();
  const absence = seat.forfeitsIn === null ? "has left" : `away, ${seat.forfeitsIn} s`;
  return (
    <li class="row">
      <Swatch colour={seat.colour} />
      <bdi class="clipped">{client.player(seat.player)?.name}</bdi>
      {seat.player === client.me.value.id && <small>(you)</small>}
      <small>{away ? absence : seat.ready ? "ready" : "not ready"}</small>
    </li>
  );
}

function FreeSeat({ colour, free }: { colour: number; free: number }) {
  const { client } = useRoom();
  const own = client.colour.value;
  return (
    <li class="row">
      <Swatch colour={colour} />
      <small class="vacancy">{free > 1 ? `${free} empty seats` : "Empty seat"}</small>
      {own !== colour && (!own || client.info.value.teamSize !== 1) && (
        <Button
          look={own ? "quiet" : "primary"}
          label={`${own ? "Move here" : "Take this seat"}: ${colourName(colour)}`}
          onClick={() => client.send({ type: "profile", colour })}
        >
          {own ? "Move here" : "Take this seat"}
        </Button>
      )}
    </li>
  );
}

/** Each team's players, and a button for its free seats. `onlyOpen` leaves out the players who are here. */
export function SeatList({ match, onlyOpen = false }: { match: MatchMessage; onlyOpen?: boolean }) {
  const { client } = useRoom();
  const absent = absentSeats(match, client);
  const rows = match.homes.flatMap(({ colour }) => {
    const free = freeSeatsOf(match, client, colour);
    const taken = (onlyOpen ? absent : match.seats)
      .filter((seat) => seat.colour === colour)
      .map((seat) => <TakenSeat key={seat.player} seat={seat} away={absent.includes(seat)} />);
    // The seats of a quick match belong to the two who were paired.
    return free > 0 && !client.info.value.rated
      ? [...taken, <FreeSeat key={colour} colour={colour} free={free} />]
      : taken;
  });
  return rows.length > 0 ? <ul class="seats">{rows}</ul> : null;
}

/** Stops the wait for those who have left. A spectator may do that only where no player is left to. */
export function FreeSeatsButton({ match, primary }: { match: MatchMessage; primary?: boolean }) {
  const { client } = useRoom();
  const absent = absentSeats(match, client);
  const hasSay = client.colour.value > 0 || !client.players.value.some(({ connected, bot }) => connected && !bot);
  return absent.length > 0 && hasSay ? (
    <Button look={primary ? "primary" : undefined} onClick={() => client.send({ type: "freeSeats" })}>
      {absent.length > 1 ? "Free their seats" : "Free their seat"}
    </Button>
  ) : null;
}

export function AddBot({ match }: { match: MatchMessage }) {
  const { client } = useRoom();
  return hasFreeSeat(match, client) && client.isHost.value ? (
    <div class="add-bot">
      <p class="row">
        <Bot size={18} aria-hidden="true" /> <small>Add a bot</small>
      </p>
      {BOT_LEVEL_VALUES.map((level) => (
        <Button key={level} label={`Add a bot: ${level}`} onClick={() => client.send({ type: "addBot", level })}>
          {level}
        </Button>
      ))}
    </div>
  ) : null;
}
