package petri.server;

import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import petri.broadcast.ClientSocket;
import petri.client.Transport;
import petri.directory.ClientConnection;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.protocol.ClientMessageReader;
import petri.protocol.CloseCode;
import petri.runtime.Failures;
import petri.runtime.Meters;

/** Joins a client to a room in the same process, with no port. The client is called on an executor, never by the room. */
public final class InProcessTransport implements Transport {
    private final ClientConnection.Joiner joiner;
    private final ClientMessageReader reader;
    private final Meters meters;
    private final Executor executor;

    public InProcessTransport(ClientConnection.Joiner joiner, Limits limits, Meters meters, Executor executor) {
        this.joiner = joiner;
        this.reader = new ClientMessageReader(limits.get(Limit.JSON_DEPTH), limits.get(Limit.COMMAND_CELLS));
        this.meters = meters;
        this.executor = executor;
    }

    @Override
    public void connect(Receiver receiver) {
        Pipe pipe = new Pipe(receiver);
        ClientConnection connection = new ClientConnection(pipe, joiner, reader, meters);
        pipe.deliver(
                0,
                () -> receiver.onOpen(new Sender() {
                    @Override
                    public void send(String text) {
                        connection.onText(text);
                    }

                    @Override
                    public void close() {
                        connection.onClose();
                    }
                }));
    }

    /** Delivers in order. The room bounds it as it does any socket, by its backlog. */
    private final class Pipe implements ClientSocket {
        private final Receiver receiver;
        private final AtomicLong backlog = new AtomicLong();
        private CompletableFuture<Void> last = CompletableFuture.completedFuture(null);

        Pipe(Receiver receiver) {
            this.receiver = receiver;
        }

        @Override
        public String address() {
            return IN_PROCESS;
        }

        @Override
        public void send(String text) {
            deliver(text.length(), () -> receiver.onText(text));
        }

        @Override
        public void send(byte[] binary) {
            deliver(binary.length, () -> receiver.onBinary(ByteBuffer.wrap(binary)));
        }

        @Override
        public long backlogBytes() {
            return backlog.get();
        }

        @Override
        public void whenDrained(Runnable callback) {
            deliver(0, callback);
        }

        @Override
        public void close(CloseCode code) {
            deliver(0, () -> receiver.onClose(code.number(), "The room closed the connection"));
        }

        synchronized void deliver(int bytes, Runnable delivery) {
            backlog.addAndGet(bytes);
            last = last.thenRunAsync(
                            () -> {
                                backlog.addAndGet(-bytes);
                                delivery.run();
                            },
                            executor)
                    .exceptionally(failure -> {
                        receiver.onClose(
                                Receiver.BROKEN, Failures.explain(failure).reason());
                        return null;
                    });
        }
    }
}
