package petri.room;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import petri.game.Cause;
import petri.game.Refusal;
import petri.protocol.ClientMessage;
import petri.protocol.ClientMessageReader;

/** The receiving side of a client's connection: reads its messages and passes them to its room, one at a time. */
public final class Connection {
    private static final AtomicLong NUMBERS = new AtomicLong();
    private static final int LARGE_CHARACTERS = 64 * 1024;
    /** Parsed JSON takes many times the memory of its text, and the heap is one for the process. */
    private static final Gate LARGE_MESSAGES = new Gate(2, "The server is busy with other large messages");

    /** Finds a room and joins it, or throws. */
    @FunctionalInterface
    public interface Entrance {
        Venue enter(long connection, Socket socket, ClientMessage.Hello hello);

        /** Into one venue, and no successor of it. */
        static Entrance to(Venue venue) {
            return (connection, socket, hello) -> {
                Refusal.unless(venue.join(connection, socket, hello), Cause.NO_SUCH_ROOM, "The room has closed");
                return venue;
            };
        }
    }

    private final long number = NUMBERS.incrementAndGet();
    private final Socket socket;
    private final Entrance entrance;
    private final ClientMessageReader reader;
    private final Meters meters;
    private volatile @Nullable Venue venue;
    private volatile boolean spoken;
    private volatile boolean closed;

    public Connection(Socket socket, Entrance entrance, ClientMessageReader reader, Meters meters) {
        this.meters = meters;
        this.socket = socket;
        this.entrance = entrance;
        this.reader = reader;
    }

    public boolean hasSpoken() {
        return spoken;
    }

    /** May block for a moment: while the room is loaded, or while its inbox is full. */
    public void onText(String text) {
        if (closed) {
            return;
        }
        spoken = true;
        try {
            Venue joined = venue;
            if (joined != null) {
                joined.receive(number, parse(text, reader::read));
            } else {
                venue = entrance.enter(number, socket, parse(text, reader::readHello));
                if (closed) {
                    onClose();
                }
            }
        } catch (RuntimeException e) {
            refuse(Failures.explain(e));
        }
    }

    public void onBinary() {
        Venue joined = venue;
        if (joined == null) {
            refuse(new Refusal(Cause.BAD_HELLO, "The first message must be a hello, as text"));
        } else {
            joined.receive(
                    number,
                    new ClientMessage.Rejected(null, Cause.BAD_MESSAGE, "Clients send JSON text, not binary messages"));
        }
    }

    public void refuse(Refusal why) {
        if (!closed) {
            onClose();
            meters.refused(why.code());
            socket.refuse(why);
        }
    }

    public void onClose() {
        closed = true;
        Venue joined = venue;
        if (joined != null) {
            joined.leave(number);
        }
    }

    private static <T> T parse(String text, Function<String, T> parser) {
        return text.length() > LARGE_CHARACTERS ? LARGE_MESSAGES.pass(() -> parser.apply(text)) : parser.apply(text);
    }
}
