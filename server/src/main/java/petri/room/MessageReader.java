package petri.room;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import petri.broadcast.LocalAudience;
import petri.error.Refusal;
import petri.game.Event;
import petri.journal.Journal;
import petri.protocol.ClientMessage;
import petri.room.mailbox.Mailbox;
import petri.room.session.Answer;
import petri.room.session.AnswerQueue;
import petri.room.session.ConnectionRef;
import petri.room.session.PlayerSession;
import petri.room.session.PlayerSessions;
import petri.runtime.Failures;
import petri.runtime.NanoClock;

/** Reads a room's mailbox, and passes each message to the part that it is for. */
final class MessageReader {
    /** After this long, or this many messages, the frames and answers go out before more are read. */
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private static final int SLICE_MESSAGES = 512;

    private final Mailbox<RoomMessage> mailbox;
    private final GameWriter writer;
    private final Journal journal;
    private final PlayerSessions sessions;
    private final Audiences audiences;
    private final Admission admission;
    private final Enforcer enforcer;
    private final Supervision supervision;
    private final CommandHandler commands;
    private final AnswerQueue answers;
    private final Ticker ticker;
    private final NanoClock clock;
    /** What is left of the latest packet from another node. */
    private final Queue<RoomMessage> unpacked = new ArrayDeque<>();

    private @Nullable Refusal ending;

    MessageReader(
            Mailbox<RoomMessage> mailbox,
            GameWriter writer,
            Journal journal,
            PlayerSessions sessions,
            Audiences audiences,
            Admission admission,
            Enforcer enforcer,
            Supervision supervision,
            CommandHandler commands,
            AnswerQueue answers,
            Ticker ticker,
            NanoClock clock) {
        this.mailbox = mailbox;
        this.writer = writer;
        this.journal = journal;
        this.sessions = sessions;
        this.audiences = audiences;
        this.admission = admission;
        this.enforcer = enforcer;
        this.supervision = supervision;
        this.commands = commands;
        this.answers = answers;
        this.ticker = ticker;
        this.clock = clock;
    }

    /** Why the room is ending, once it has been told to. From then on it admits nobody and decides nothing. */
    Optional<Refusal> ending() {
        return Optional.ofNullable(ending);
    }

    /** Reads every signal, and a bounded part of the inbox. */
    void read() {
        mailbox.takeSignals().forEach(this::handle);
        followRulings();
        long sliceEnd = clock.now() + SLICE_NANOS;
        for (int left = SLICE_MESSAGES; left > 0 && canRead() && clock.now() < sliceEnd; left--) {
            if (hasCommands()) {
                commands.decideNext();
            } else {
                handleNext();
            }
        }
    }

    boolean canRead() {
        return (hasCommands() || hasMessages())
                && journal.canTakeMore()
                && (ending != null || !ticker.mustStepBeforeReading());
    }

    /** Empties a closed mailbox, so that whoever is waiting in it is told why the room has ended. */
    void drain(Refusal why) {
        ending = why;
        while (hasMessages()) {
            handleNext();
        }
    }

    private void join(ConnectionRef connection, String address, ClientMessage.Hello hello) {
        admit(connection, () -> admission.join(connection, address, hello));
    }

    private void admit(ConnectionRef connection, Runnable entry) {
        if (ending == null) {
            entry.run();
        } else {
            connection.dismiss(ending);
        }
    }

    private void receive(ConnectionRef connection, ClientMessage message) {
        openSession(connection).ifPresent(session -> commands.receive(session, message));
    }

    private void leave(ConnectionRef connection) {
        openSession(connection).ifPresent(admission::leave);
    }

    private void handle(RoomMessage message) {
        LocalAudience local = audiences.local();
        if (message instanceof RoomMessage.Receive received
                && received.message() instanceof ClientMessage.Viewing viewing) {
            local.handle(received.connection(), viewing);
        } else if (message instanceof RoomMessage.Receive received) {
            receive(new ConnectionRef(local, received.connection()), received.message());
        } else if (message instanceof RoomMessage.Join join) {
            local.add(join.connection(), join.socket(), join.hello());
            join(new ConnectionRef(local, join.connection()), join.socket().address(), join.hello());
        } else if (message instanceof RoomMessage.Leave leave) {
            local.remove(leave.connection());
            leave(new ConnectionRef(local, leave.connection()));
        } else if (message instanceof RoomMessage.Drained drained) {
            local.drained(drained.connection());
        } else if (message instanceof RoomMessage.Sync sync) {
            followRulings();
            journal.requestTimeline();
            answers.add(new Answer.Synced(sync.stored()));
        } else if (message instanceof RoomMessage.End end) {
            beginEnding(end.why());
        } else if (message instanceof RoomMessage.WriteFinished write) {
            Failures.resultOf(write.result());
            journal.writeSucceeded();
        } else if (message instanceof RoomMessage.Worked worked) {
            if (ending == null) {
                commands.finish(worked.start(), worked.result());
            }
        } else if (message instanceof RoomMessage.RulesChanged changed) {
            if (ending == null) {
                supervision.follow(changed.rules());
            }
        } else if (message instanceof RoomMessage.Attach attach) {
            audiences.attach(attach.audience());
        } else if (message instanceof RoomMessage.RemotePacket packet) {
            unpacked.addAll(packet.audience().readPacket());
        } else if (message instanceof RoomMessage.RemoteJoin join) {
            join(join.connection(), join.address(), join.hello());
        } else if (message instanceof RoomMessage.HandOver handOver) {
            admit(
                    handOver.connection(),
                    () -> admission.adopt(handOver.connection(), handOver.address(), handOver.spectator()));
        } else if (message instanceof RoomMessage.RemoteReceive received) {
            receive(received.connection(), received.message());
        } else if (message instanceof RoomMessage.RemoteLeave leave) {
            leave(leave.connection());
        } else if (message instanceof RoomMessage.Detach detach) {
            sessions.all().stream()
                    .map(session -> session.connection)
                    .filter(connection -> connection.audience() == detach.audience())
                    .forEach(this::leave);
            audiences.detach(detach.audience(), detach.why());
        } else if (!(message instanceof RoomMessage.SliceEnded)) {
            throw new IllegalArgumentException("Nothing handles " + message.getClass());
        }
    }

    private void followRulings() {
        if (ending == null) {
            enforcer.followRulings();
        }
    }

    private boolean hasMessages() {
        return !unpacked.isEmpty() || !mailbox.inbox().isEmpty();
    }

    private void handleNext() {
        Optional.ofNullable(unpacked.poll()).or(mailbox.inbox()::take).ifPresent(this::handle);
    }

    private boolean hasCommands() {
        return ending == null && commands.hasNext();
    }

    private Optional<PlayerSession> openSession(ConnectionRef connection) {
        return sessions.of(connection).filter(session -> ending == null);
    }

    private void beginEnding(Refusal why) {
        if (ending == null) {
            ending = why;
            writer.apply(new Event.AllDisconnected());
        }
    }
}
