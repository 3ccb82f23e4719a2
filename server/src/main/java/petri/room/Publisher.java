package petri.room;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.broadcast.FrameSource;
import petri.game.Disclosure;
import petri.game.Game;
import petri.game.Player;
import petri.game.Status;
import petri.game.undo.EditStack;
import petri.journal.RoomStore;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.protocol.RoomInfo;
import petri.protocol.ServerMessage;
import petri.room.session.AbsentPlayers;
import petri.room.session.ConnectionRef;
import petri.room.session.PlayerSession;
import petri.room.session.PlayerSessions;
import petri.runtime.NanoClock;

/** Tells a room's clients what has changed. Only the {@link Room} calls it. */
final class Publisher {
    /** Cursors and the like are gathered for this long, so that many players do not cost the square of their number. */
    private static final long GATHER_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** A kind of state message, for one colour or for everyone. */
    private record Topic(Class<?> type, @Nullable Integer colour) {}

    private final RoomStore.StoredRoom room;
    private final Game game;
    private final FrameSource frames;
    private final PlayerSessions sessions;
    private final Audiences audiences;
    private final Announcements announcements;
    private final Chat chat;
    private final Enforcer enforcer;
    private final PlayerList players;
    private final ServerMessage.Welcome.Allowance allowance;
    private final Map<Topic, Object> sentVersions = new HashMap<>();
    private ServerMessage.@Nullable Lead sentLead;
    private boolean overloaded;

    private RoomInfo.@Nullable JumpProgress jump;
    private long gatheredAt;
    private long undoRevision = -1;

    Publisher(
            RoomStore.StoredRoom room,
            Game game,
            FrameSource frames,
            PlayerSessions sessions,
            Audiences audiences,
            Announcements announcements,
            Chat chat,
            Enforcer enforcer,
            Limits limits) {
        this.room = room;
        this.game = game;
        this.frames = frames;
        this.sessions = sessions;
        this.audiences = audiences;
        this.announcements = announcements;
        this.chat = chat;
        this.enforcer = enforcer;
        this.players = new PlayerList(game, sessions, audiences);
        this.allowance = new ServerMessage.Welcome.Allowance(
                limits.get(Limit.COMMAND_CELLS), limits.get(Limit.FRAME_BYTES), limits.get(Limit.PLANE_TILES));
    }

    /** Sends a frame if the board has moved on, and then the messages that go with it. Returns the latest frame's number. */
    long publishChanges(boolean nowOverloaded, RoomInfo.@Nullable JumpProgress nowJumping) {
        if (frames.seqShowing(game.moment()) > frames.seq()) {
            frames.advance(game.moment(), audiences::show);
        }
        announcements.takeMessages().forEach(audiences::announce);
        if (nowOverloaded && !overloaded) {
            audiences.announce(new ServerMessage.Notice(
                    "overloaded", "This room is running slower than its rate, because the server cannot keep up."));
        }
        overloaded = nowOverloaded;
        jump = nowJumping;
        Object version = List.of(
                game.settings(),
                game.isRunning(),
                game.isStepping(),
                Optional.ofNullable(jump),
                overloaded,
                game.mode().phase(),
                game.mode().outcome());
        if (isNew(new Topic(ServerMessage.RoomState.class, null), version)) {
            audiences.announce(new ServerMessage.RoomState(roomInfo()));
        }
        if (isNew(new Topic(ServerMessage.Marks.class, null), game.timeline().marks())) {
            audiences.announce(new ServerMessage.Marks(game.timeline().marks()));
        }
        publishMode();
        for (RemoteAudience attached : audiences.takeNewlyAttached()) {
            attached.refer(players.referred());
            attached.greet(new Greeting(
                    room.epoch(),
                    allowance,
                    roomInfo(),
                    Stream.concat(publicState().stream(), Stream.of(chat.publicHistory()))
                            .toList()));
        }
        return frames.seq();
    }

    /** Sends what may wait, if it has gathered for long enough. Returns when it next will have. */
    long publishGathered(long now) {
        return Math.min(players.publish(now), publishPointers(now));
    }

    /** Cursors, ghosts and the host's view, and with them who can undo. */
    private long publishPointers(long now) {
        ServerMessage.Lead lead = announcements.lead().orElse(null);
        if (!announcements.hasCursorsOrGhosts()
                && undoRevision == game.mode().edits().revision()
                && Objects.equals(lead, sentLead)) {
            return NanoClock.NEVER;
        }
        if (now - gatheredAt < GATHER_NANOS) {
            return gatheredAt + GATHER_NANOS;
        }
        gatheredAt = now;

        if (lead != null && !lead.equals(sentLead)) {
            sentLead = lead;
            audiences.announce(lead);
        }
        publishByPlayer(
                announcements.takeCursors(),
                ServerMessage.Cursors.Cursor::player,
                game.mode().hidesCursors(),
                ServerMessage.Cursors::new);
        publishByPlayer(
                announcements.takeGhosts(),
                ServerMessage.Ghosts.Ghost::player,
                game.mode().hidesGhosts(),
                ServerMessage.Ghosts::new);
        if (undoRevision != game.mode().edits().revision()) {
            undoRevision = game.mode().edits().revision();
            sessions.welcomed(game.roster().withColour()).forEach(this::tellUndoable);
        }
        return NanoClock.NEVER;
    }

    /** Sends a newcomer the welcome and the present state. The player is as on joining, so {@code lastId} is stored. */
    void welcome(PlayerSession session, Player player, String token) {
        if (!sessions.isOpen(session)) {
            return;
        }
        session.welcomed = true;
        ConnectionRef connection = session.connection;
        var identity = new ServerMessage.Welcome.Identity(
                player.id(), player.name(), player.spectates() ? null : player.colour(), token);
        connection
                .audience()
                .admit(
                        connection.number(),
                        new ServerMessage.Welcome(
                                room.epoch(),
                                identity,
                                session.host,
                                player.lastId(),
                                player.refused(),
                                allowance,
                                roomInfo()));
        publicState().forEach(connection::tell);
        if (session.host) {
            AbsentPlayers.tell(session, game.roster());
            enforcer.tellLocks(session);
        }
        chat.tellHistory(session);

        if (!player.spectates()) {
            tellUndoable(session);
        }
        for (Disclosure disclosure : game.mode().disclosures()) {
            if (Objects.equals(
                    disclosure.colour(), session.playerIn(game.roster()).colour())) {
                connection.tell(new ServerMessage.ModeState(disclosure.message()));
            }
        }
    }

    /** The state messages that anyone may see. */
    private List<ServerMessage> publicState() {
        List<ServerMessage> messages = new ArrayList<>();
        messages.add(players.forNewcomer());
        announcements.lead().ifPresent(messages::add);
        messages.add(new ServerMessage.Marks(game.timeline().marks()));
        game.mode().disclosures().stream()
                .filter(disclosure -> disclosure.colour() == null)
                .forEach(disclosure -> messages.add(new ServerMessage.ModeState(disclosure.message())));
        return messages;
    }

    private void publishMode() {
        List<Integer> reminded = announcements.takeColoursToRemind();
        for (Disclosure disclosure : game.mode().disclosures()) {
            Integer colour = disclosure.colour();
            boolean changed = isNew(new Topic(disclosure.message().getClass(), colour), disclosure.version());
            if (colour == null && changed) {
                audiences.announce(new ServerMessage.ModeState(disclosure.message()));
            } else if (colour != null && (changed || reminded.contains(colour))) {
                tellColour(colour, new ServerMessage.ModeState(disclosure.message()));
            }
        }
    }

    private <T> void publishByPlayer(
            List<T> items, Function<T, String> owner, boolean hidden, Function<List<T>, ServerMessage> message) {
        if (hidden) {
            items.stream()
                    .collect(Collectors.groupingBy(item -> game.roster()
                            .find(owner.apply(item))
                            .map(Player::colour)
                            .orElse(Player.SPECTATOR)))
                    .forEach((colour, own) -> tellColour(colour, message.apply(own)));
        } else if (!items.isEmpty()) {
            audiences.announce(message.apply(items));
        }
    }

    private void tellUndoable(PlayerSession session) {
        EditStack edits = game.mode().edits();
        var undoable = new ServerMessage.Undoable(edits.canUndo(session.player), edits.canRedo(session.player));
        if (!undoable.equals(session.sentUndoable)) {
            session.sentUndoable = undoable;
            session.connection.tell(undoable);
        }
    }

    private void tellColour(int colour, ServerMessage message) {
        sessions.welcomed(game.roster().withColour().filter(player -> player.colour() == colour))
                .forEach(session -> session.connection.tell(message));
    }

    private RoomInfo roomInfo() {
        return RoomInfo.of(room.id(), game.settings(), Status.of(game, overloaded), jump);
    }

    private boolean isNew(Topic topic, Object version) {
        return !version.equals(sentVersions.put(topic, version));
    }
}
