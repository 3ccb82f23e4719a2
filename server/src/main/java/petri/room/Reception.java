package petri.room;

import petri.game.Cause;
import petri.game.Event;
import petri.game.Game;
import petri.game.Player;
import petri.game.Refusal;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;

/** Lets connections into a room as new or returning players, and sees them out. */
final class Reception {
    private final RoomStore.StoredRoom room;
    private final Game game;
    private final Journal journal;
    private final Sessions sessions;
    private final Herald herald;
    private final HostedBots bots;
    private final Services services;

    Reception(
            RoomStore.StoredRoom room,
            Game game,
            Journal journal,
            Sessions sessions,
            Herald herald,
            HostedBots bots,
            Services services) {
        this.room = room;
        this.game = game;
        this.journal = journal;
        this.sessions = sessions;
        this.herald = herald;
        this.bots = bots;
        this.services = services;
    }

    void enter(Guest guest, ClientMessage.Hello hello) {
        try {
            boolean host = hello.hostToken() != null;
            Refusal.unless(
                    hello.hostToken() == null || Tokens.matches(hello.hostToken(), room.hostTokenHash()),
                    Cause.BAD_HOST_TOKEN,
                    "That is not this room's host token");
            String token = hello.token() != null ? hello.token() : Tokens.newToken(services.random());
            Player player = hello.token() != null
                    ? resume(Tokens.hash(token), host)
                    : register(hello, Tokens.hash(token), host);
            Session session = new Session(guest, player.id(), host, player.bot() != null);
            sessions.add(session);
            herald.reportMatch();
            journal.afterStored(() -> welcome(session, player, token));
        } catch (Refusal refusal) {
            guest.audience().dismiss(guest.connection(), refusal);
        }
    }

    void leave(Session session) {
        sessions.remove(session);
        journal.record(new Event.Left(session.player));
    }

    private Player resume(String tokenHash, boolean host) {
        Player player = game.roster()
                .findByTokenHash(tokenHash)
                .or(() -> bots.findByTokenHash(tokenHash))
                .orElseThrow(() -> new Refusal(Cause.BAD_TOKEN, "No player of this room has that token"));
        if (!player.connected() && !player.spectates()) {
            requirePlace(host);
        }
        sessions.ofPlayer(player.id())
                .ifPresent(older -> sessions.dismiss(
                        older, new Refusal(Cause.TAKEN_OVER, "This player has connected from somewhere else")));
        journal.record(new Event.Returned(player.id()));
        return player;
    }

    private Player register(ClientMessage.Hello hello, String tokenHash, boolean host) {
        Refusal.unless(
                host || !game.settings().closed(), Cause.ROOM_CLOSED, "The host has closed this room to newcomers");
        int colour = hello.role() == ClientMessage.Role.SPECTATOR ? Player.SPECTATOR : game.colourForNewcomer();
        if (colour != Player.SPECTATOR) {
            requirePlace(host);
        }
        String id = game.roster().nextId();
        journal.record(new Event.Joined(id, hello.name(), colour, tokenHash));
        return game.roster().get(id);
    }

    private void requirePlace(boolean host) {
        Limits limits = services.limits();
        boolean hasPlace = host || limits.noRateLimits || game.roster().connectedPlayers() < limits.playersPerRoom;
        Refusal.unless(
                hasPlace,
                Cause.SERVER_FULL,
                "The room has its " + limits.playersPerRoom + " players (--max-players); you can still watch");
    }

    /** The player is as they were on joining, so {@code lastId} covers only what is stored. */
    private void welcome(Session session, Player player, String token) {
        if (sessions.isOpen(session)) {
            session.welcomed = true;
            session.guest
                    .audience()
                    .admit(
                            session.guest.connection(),
                            new ServerMessage.Welcome(
                                    room.epoch(),
                                    new ServerMessage.Welcome.Identity(
                                            player.id(),
                                            player.name(),
                                            player.spectates() ? null : player.colour(),
                                            token),
                                    session.host,
                                    player.lastId(),
                                    player.refused(),
                                    new ServerMessage.Welcome.Allowance(
                                            services.limits().commandCells, services.limits().frameBytes),
                                    herald.roomInfo()));
            herald.greet(session);
        }
    }
}
