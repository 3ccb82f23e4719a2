package petri.simulation;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import petri.Api;
import petri.broadcast.ClientSocket;
import petri.client.Transport;
import petri.directory.ClientConnection;
import petri.protocol.CloseCode;

/** A connection whose messages move only when the simulation moves them. It keeps all that the server sent. */
final class SimulatedWire implements ClientSocket {
    /** Each waiting message counts as this much, so that a few make a slow viewer. */
    private static final int MESSAGE_BYTES = 32 * 1024;

    /** For a test that reads only the transcript. */
    static final Transport.Receiver DEAF = new Transport.Receiver() {
        @Override
        public void onOpen(Transport.Sender sender) {}

        @Override
        public void onText(String text) {}

        @Override
        public void onBinary(ByteBuffer frame) {}

        @Override
        public void onClose(int code, String reason) {}
    };

    /** Texts and binary frames. */
    final List<Object> transcript = new ArrayList<>();

    private final Queue<Runnable> toServer = new ArrayDeque<>();
    private final Queue<Runnable> toClient = new ArrayDeque<>();
    private final Transport.Receiver receiver;
    private final ClientConnection connection;
    private final Consumer<Object> onOutput;
    private Runnable onDrained = () -> {};
    private boolean broken;
    private boolean wasBackedUp;

    SimulatedWire(
            Transport.Receiver receiver, Function<ClientSocket, ClientConnection> server, Consumer<Object> onOutput) {
        this.receiver = receiver;
        this.onOutput = onOutput;
        this.connection = server.apply(this);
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

    /** The server's messages of one type. */
    List<JsonNode> sent(String type) {
        return transcript.stream()
                .filter(String.class::isInstance)
                .map(text -> Api.parse((String) text))
                .filter(message -> message.get("type").asText().equals(type))
                .toList();
    }

    List<String> noticeCodes() {
        return sent("notice").stream()
                .map(notice -> notice.get("code").asText())
                .toList();
    }

    boolean isBroken() {
        return broken;
    }

    /** Whether the server has had to wait for this client to read. */
    boolean wasBackedUp() {
        return wasBackedUp;
    }

    /** Loses what is under way. The server is told only if {@code noticed}. */
    void cut(boolean noticed) {
        if (!broken) {
            broken = true;
            receiver.onClose(Transport.Receiver.BROKEN, "Cut");
        }
        if (noticed) {
            connection.onClose();
        }
    }

    @Override
    public void send(String text) {
        transcript.add(text);
        onOutput.accept(text);
        toClient.add(() -> receiver.onText(text));
    }

    @Override
    public void send(byte[] binary) {
        transcript.add(ByteBuffer.wrap(binary));
        onOutput.accept("a binary frame");
        toClient.add(() -> receiver.onBinary(ByteBuffer.wrap(binary)));
    }

    @Override
    public long backlogBytes() {
        return (long) toClient.size() * MESSAGE_BYTES;
    }

    @Override
    public void whenDrained(Runnable callback) {
        wasBackedUp = true;
        onDrained = callback;
    }

    @Override
    public void close(CloseCode code) {
        onOutput.accept(code);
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
