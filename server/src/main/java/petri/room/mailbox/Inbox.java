package petri.room.mailbox;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import petri.broadcast.ClientSocket;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.limits.Costs;
import petri.limits.Limits;
import petri.protocol.ClientMessage;
import petri.runtime.Meters;

/**
 * What waits for a room, in the order sent. Any thread may call it, and none waits for space: past a bound, the
 * connection that holds the most is closed. Its messages go with it, and its client sends them again.
 */
public final class Inbox<M> {
    /** A resend of 1,024 small commands, and twenty of the largest. */
    private static final long CONNECTION_BYTES = 4 * Limits.MIB;

    private static final long ROOM_BYTES = 16 * Limits.MIB;
    /** An operator may allow messages of any size, and a few of them must still fit. */
    private static final long MOST_MESSAGE_BYTES = CONNECTION_BYTES / 4;

    private static final class Sender {
        final ClientSocket socket;
        long bytes;
        boolean joinWasTaken;
        boolean dropped;

        Sender(ClientSocket socket) {
            this.socket = socket;
        }
    }

    private record Entry<M>(M message, @Nullable Sender sender, long bytes) {}

    private final Queue<Entry<M>> entries = new ArrayDeque<>();
    private final Map<Long, Sender> connected = new HashMap<>();
    /** The senders that have something here, whether or not they are still connected. */
    private final Set<Sender> holders = new HashSet<>();

    private final Meters meters;
    private final Runnable onAdded;
    private long bytes;
    private boolean closed;

    public Inbox(Meters meters, Runnable onAdded) {
        this.meters = meters;
        this.onAdded = onAdded;
    }

    /** Adds a message that is from no connection, and that its caller keeps few. False once closed. */
    public boolean add(M message) {
        synchronized (this) {
            if (closed) {
                return false;
            }
            entries.add(new Entry<>(message, null, 0));
        }
        onAdded.run();
        return true;
    }

    /** Adds a connection's first message, which carries its hello. False once closed. */
    public boolean join(long connection, ClientSocket socket, ClientMessage.Hello hello, M message) {
        synchronized (this) {
            connected.put(connection, new Sender(socket));
        }
        return receive(connection, hello, message);
    }

    /** Adds a message that carries what a connection said. False if it is ignored: the connection or the inbox has closed. */
    public boolean receive(long connection, ClientMessage said, M message) {
        long size = Math.min(MOST_MESSAGE_BYTES, Costs.queuedBytes(said));
        List<Sender> dropped;
        synchronized (this) {
            Sender sender = connected.get(connection);
            if (closed || sender == null || sender.dropped) {
                return false;
            }
            entries.add(new Entry<>(message, sender, size));
            count(sender, size);
            dropped = dropPastBounds(sender);
        }
        dropped.forEach(this::refuse);
        onAdded.run();
        return true;
    }

    /** Adds a connection's last message, unless the reader will never hear of that connection. */
    public void leave(long connection, M message) {
        synchronized (this) {
            Sender sender = connected.remove(connection);
            if (closed || sender == null || (sender.dropped && !sender.joinWasTaken)) {
                return;
            }
            entries.add(new Entry<>(message, sender, 0));
        }
        onAdded.run();
    }

    /** The oldest message. There may be none although {@link #isEmpty()} has just denied it, if its sender was closed. */
    public synchronized Optional<M> take() {
        Entry<M> oldest = entries.poll();
        if (oldest == null) {
            return Optional.empty();
        }
        Sender sender = oldest.sender();
        if (sender != null) {
            sender.joinWasTaken = true;
            count(sender, -oldest.bytes());
        }
        return Optional.of(oldest.message());
    }

    public synchronized boolean isEmpty() {
        return entries.isEmpty();
    }

    /** Nothing more is added. What is here can still be taken. */
    public synchronized void close() {
        closed = true;
    }

    /** Closes unless something, such as a join, has just arrived. */
    public synchronized boolean closeIfEmpty() {
        closed |= entries.isEmpty();
        return closed;
    }

    private List<Sender> dropPastBounds(Sender latest) {
        List<Sender> dropped = new ArrayList<>();
        while (latest.bytes > CONNECTION_BYTES || bytes > ROOM_BYTES) {
            Sender heaviest = Collections.max(holders, Comparator.comparingLong(sender -> sender.bytes));
            heaviest.dropped = true;
            // Its leave, which has no size, stays if the reader knows of the connection.
            entries.removeIf(entry -> entry.sender() == heaviest && (entry.bytes() > 0 || !heaviest.joinWasTaken));
            count(heaviest, -heaviest.bytes);
            dropped.add(heaviest);
        }
        return dropped;
    }

    private void count(Sender sender, long change) {
        bytes += change;
        sender.bytes += change;
        if (sender.bytes == 0) {
            holders.remove(sender);
        } else {
            holders.add(sender);
        }
    }

    private void refuse(Sender sender) {
        meters.refused(ErrorCode.SERVER_FULL);
        sender.socket.refuse(
                new Refusal(ErrorCode.SERVER_FULL, "The room cannot keep up with what this connection sends"));
    }
}
