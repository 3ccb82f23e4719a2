package petri.room;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Queue;
import petri.broadcast.ClientSocket;
import petri.client.Transport;
import petri.directory.ClientConnection;
import petri.protocol.CloseCode;
import petri.runtime.Meters;

/** A connection whose messages move only when the simulation moves them. It keeps all that the server sent. */
final class SimulatedWire implements ClientSocket {
    /** Each waiting message counts as this much, so that a few make a slow viewer. */
    private static final int MESSAGE_BYTES = 32 * 1024;

    final List<String> transcript = new ArrayList<>();
    private final Queue<Runnable> toServer = new ArrayDeque<>();
    private final Queue<Runnable> toClient = new ArrayDeque<>();
    private final Transport.Receiver receiver;
    private final ClientConnection connection;
    private Runnable onDrained = () -> {};
    private boolean broken;

    SimulatedWire(Transport.Receiver receiver, ClientConnection.Joiner joiner, Meters meters) {
        this.receiver = receiver;
        this.connection = new ClientConnection(this, joiner, Simulation.READER, meters);
        toClient.add(() -> receiver.onOpen(new Transport.Sender() {
            @Override
            public void send(String text) {
                say(text);
            }

            @Override
            public void close() {
                toServer.add(connection::onClose);
            }
        }));
    }

    @Override
    public String address() {
        return IN_PROCESS;
    }

    void say(String text) {
        toServer.add(() -> connection.onText(text));
    }

    boolean deliverToServer() {
        return deliver(toServer);
    }

    boolean deliverToClient() {
        boolean delivered = deliver(toClient);
        if (delivered && toClient.isEmpty()) {
            onDrained.run();
            onDrained = () -> {};
        }
        return delivered;
    }

    boolean isBroken() {
        return broken;
    }

    /** Loses what is under way. The server is told only if {@code noticed}. */
    void cut(boolean noticed) {
        if (!broken) {
            broken = true;
            receiver.onClose(Transport.Receiver.BROKEN, "Cut");
            if (noticed) {
                connection.onClose();
            }
        }
    }

    @Override
    public void send(String text) {
        transcript.add(text);
        toClient.add(() -> receiver.onText(text));
    }

    @Override
    public void send(byte[] binary) {
        transcript.add(HexFormat.of().formatHex(binary));
        toClient.add(() -> receiver.onBinary(ByteBuffer.wrap(binary)));
    }

    @Override
    public long backlogBytes() {
        return (long) toClient.size() * MESSAGE_BYTES;
    }

    @Override
    public void whenDrained(Runnable callback) {
        onDrained = callback;
    }

    @Override
    public void close(CloseCode code) {
        toClient.add(() -> {
            broken = true;
            connection.onClose();
            receiver.onClose(code.number(), "Closed");
        });
    }

    private boolean deliver(Queue<Runnable> queue) {
        if (broken || queue.isEmpty()) {
            return false;
        }
        queue.remove().run();
        return true;
    }
}
