package petri.room;

import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Event;
import petri.game.Game;
import petri.game.Player;
import petri.journal.RoomStore;
import petri.protocol.ClientMessage;
import petri.room.session.Answer;
import petri.room.session.AnswerQueue;
import petri.room.session.ConnectionRef;
import petri.room.session.PlayerSession;
import petri.room.session.PlayerSessions;
import petri.room.session.Spectator;
import petri.room.session.SpectatorTokens;
import petri.ruling.Rulings;
import petri.runtime.Tokens;

/** Opens and ends a room's sessions. A player is stored on joining, and a {@link Spectator} only once they act. */
final class Admission {
    private final String hostTokenHash;
    private final SpectatorTokens spectatorTokens;
    private final Game game;
    private final GameWriter writer;
    private final Enrolment enrolment;
    private final Supervision supervision;
    private final PlayerSessions sessions;
    private final AnswerQueue answers;
    private final Supplier<Rulings> rulings;
    private final Random random;

    Admission(
            RoomStore.StoredRoom room,
            Game game,
            GameWriter writer,
            Enrolment enrolment,
            Supervision supervision,
            PlayerSessions sessions,
            AnswerQueue answers,
            Supplier<Rulings> rulings,
            Random random) {
        this.hostTokenHash = room.hostTokenHash();
        this.spectatorTokens = new SpectatorTokens(room, random);
        this.game = game;
        this.writer = writer;
        this.enrolment = enrolment;
        this.supervision = supervision;
        this.sessions = sessions;
        this.answers = answers;
        this.rulings = rulings;
        this.random = random;
    }

    void join(ConnectionRef connection, String address, ClientMessage.Hello hello) {
        try {
            Applicant applicant = Applicant.of(hello, hostTokenHash);
            applicant.requireNotRemoved(game, applicant.keyHash());
            // The socket's node has asked already, but may not have heard of a new ban. A token brings its own name.
            rulings.get().requireAllowed(applicant.keyHash(), hello.token() == null ? hello.name() : null);
            Spectator spectator = findSpectator(applicant).orElse(null);
            if (spectator == null) {
                joinStored(connection, address, applicant);
            } else {
                rulings.get().requireKeyAllowed(spectator.keyHash());
                PlayerSession session = openUnstored(connection, address, spectator, applicant.host());
                answers.addAtOnce(new Answer.Welcome(session, spectator.asPlayer(), spectator.token()));
            }
        } catch (Refusal refusal) {
            connection.dismiss(refusal);
        }
    }

    /** Takes on a spectator whom another node has welcomed. */
    void adopt(ConnectionRef connection, String address, Spectator spectator) {
        Refusal ban = rulings.get().banOf(spectator.keyHash(), null).orElse(null);
        if (ban != null) {
            connection.dismiss(ban);
        } else if (Applicant.isBarred(game, spectator.keyHash(), false)) {
            connection.dismiss(Applicant.removed());
        } else if (isUnstored(spectator)) {
            openUnstored(connection, address, spectator, false).welcomed = true;
        } else {
            connection.dismiss(new Refusal(ErrorCode.RESTARTING, "This spectator has acted on another connection"));
        }
    }

    /** Puts a spectator in the roster, which numbers their commands and lets the host remove them. */
    void store(PlayerSession session) {
        Player spectator = session.unstored;
        if (spectator != null) {
            sessions.markStored(session);
            writer.apply(new Event.Joined(
                    spectator.id(), spectator.name(), Player.SPECTATOR, spectator.tokenHash(), spectator.keyHash()));
        }
    }

    void leave(PlayerSession session) {
        sessions.remove(session);
        if (session.unstored == null) {
            writer.apply(new Event.Left(session.player));
        }
    }

    /** Closes a connection. Its undecided commands stay so, and the client sends them again. */
    void expel(PlayerSession session, Refusal why) {
        leave(session);
        session.connection.dismiss(why);
    }

    /** Closes the connections of the players who are no longer in the roster, and of spectators with their keys. */
    void dismissRemoved() {
        sessions.all().stream()
                .filter(session -> session.unstored == null
                        ? game.roster().find(session.player).isEmpty()
                        : Applicant.isBarred(game, session.unstored.keyHash(), session.host))
                .forEach(session -> sessions.dismiss(session, Applicant.removed()));
    }

    /** Who this is, if they have only ever watched, or are new and will only watch. */
    private Optional<Spectator> findSpectator(Applicant applicant) {
        String token = applicant.hello().token();
        if (applicant.hello().pupil() != null) {
            return Optional.empty();
        }
        if (token != null) {
            return spectatorTokens
                    .read(token)
                    .filter(this::isUnstored)
                    .filter(spectator -> !Applicant.isBarred(game, spectator.keyHash(), applicant.host()))
                    .map(spectator -> spectator.showing(applicant.keyHash()));
        }
        if (enrolment.hasPlaceFor(applicant)) {
            return Optional.empty();
        }
        applicant.requireOpenRoom(game);
        return Optional.of(spectatorTokens.issue(applicant.hello().name(), applicant.keyHash()));
    }

    private boolean isUnstored(Spectator spectator) {
        return game.roster().find(spectator.id()).isEmpty()
                && game.roster().removals().findInForce(spectator.id()).isEmpty();
    }

    private void joinStored(ConnectionRef connection, String address, Applicant applicant) {
        String token = Objects.requireNonNullElseGet(applicant.hello().token(), () -> Tokens.newToken(random));
        Player player = enrolment.admit(applicant, Tokens.hash(token));
        dismissOlder(player.id());
        var session = new PlayerSession(connection, address, player.id(), applicant.host(), player.bot() != null);
        session.pupil = applicant.hello().pupil();
        sessions.add(session);
        supervision.reviewNewcomer(session);
        if (sessions.isOpen(session)) {
            answers.add(new Answer.Welcome(session, game.roster().get(player.id()), token));
        }
    }

    private PlayerSession openUnstored(ConnectionRef connection, String address, Spectator spectator, boolean host) {
        dismissOlder(spectator.id());
        var session = new PlayerSession(connection, address, spectator.id(), host, false);
        // The token may hold a name that has been banned since.
        sessions.addUnstored(
                session, spectator.named(rulings.get().shown(spectator.name())).asPlayer());
        return session;
    }

    private void dismissOlder(String player) {
        sessions.ofPlayer(player).ifPresent(older -> sessions.dismiss(older, Spectator.takenOver()));
    }
}
