package petri.client;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.protocol.RoomCode;

/** Reaches a room over the network. */
public final class WebSocketTransport implements Transport {
    private static final Pattern ROOM_PATH = Pattern.compile("(?<base>.*)/(?:r|ws/rooms|api/rooms)/(?<code>[^/]+)/?");
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
    private static final Duration PONG_WITHIN = Duration.ofSeconds(2);
    private static final int MAX_MESSAGE_BYTES = 64 << 20;
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final URI socketUri;
    private final URI httpUri;
    private final Duration pongWithin;

    /** Takes a room's link, as a browser shows it, or its socket's URL. */
    public WebSocketTransport(String roomUrl) {
        this(roomUrl, PONG_WITHIN);
    }

    WebSocketTransport(String roomUrl, Duration pongWithin) {
        this.pongWithin = pongWithin;
        try {
            URI uri = new URI(roomUrl);
            Matcher path = ROOM_PATH.matcher(String.valueOf(uri.getPath()));
            String scheme =
                    String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT).replace("http", "ws");
            String id = path.matches() ? RoomCode.normalise(path.group("code")) : "";
            if (!id.matches("\\w+") || uri.getHost() == null || !scheme.matches("wss?")) {
                throw new URISyntaxException(roomUrl, "not a room");
            }
            String base = path.group("base");
            socketUri = new URI(scheme, null, uri.getHost(), uri.getPort(), base + "/ws/rooms/" + id, null, null);
            httpUri = new URI(
                    scheme.replace("ws", "http"), socketUri.getAuthority(), base + "/api/rooms/" + id, null, null);
        } catch (URISyntaxException e) {
            throw new InvalidInputException(InvalidInputException.quote(roomUrl)
                    + " is not a room's link, such as http://localhost:7070/r/k7m29qxd");
        }
    }

    /** One of the room's HTTP routes, such as {@code /pattern.rle}. */
    public URI route(String path) {
        return URI.create(httpUri + path);
    }

    @Override
    public void connect(Receiver receiver) {
        OpenSocket openSocket = new OpenSocket(receiver, pongWithin);
        var unused = HTTP.newWebSocketBuilder()
                .connectTimeout(CONNECT_TIMEOUT)
                .buildAsync(socketUri, openSocket)
                .exceptionally(failure -> {
                    openSocket.reportClosed(Receiver.BROKEN, whyNotConnected(failure.getCause()));
                    return null;
                });
    }

    private String whyNotConnected(@Nullable Throwable failure) {
        String server = socketUri.getAuthority();
        if (failure instanceof WebSocketHandshakeException refused) {
            return server + " answered with HTTP " + refused.getResponse().statusCode();
        }
        if (failure instanceof SSLException) {
            return "Cannot set up TLS with " + server + ": "
                    + firstCause(failure).getMessage();
        }
        return "Cannot reach " + server;
    }

    private static Throwable firstCause(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null ? failure : firstCause(cause);
    }

    private static final class OpenSocket implements WebSocket.Listener, Sender {
        private final Receiver receiver;
        private final StringBuilder text = new StringBuilder();
        private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
        private final AtomicBoolean closed = new AtomicBoolean();
        /** The JDK's socket takes one message at a time, so each waits for the one before. */
        private final AtomicReference<CompletableFuture<WebSocket>> sending =
                new AtomicReference<>(new CompletableFuture<>());

        private final SilenceWatch silence;

        OpenSocket(Receiver receiver, Duration pongWithin) {
            this.receiver = receiver;
            silence = new SilenceWatch(
                    pongWithin, closed::get, () -> reportClosed(Receiver.BROKEN, "The server has gone silent"));
        }

        @Override
        public synchronized void send(String message) {
            sending.set(requireNonNull(sending.get()).thenCompose(socket -> socket.sendText(message, true)));
        }

        @Override
        public synchronized void close() {
            closed.set(true);
            var unused =
                    requireNonNull(sending.get()).thenCompose(socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, ""));
        }

        @Override
        public void onOpen(WebSocket socket) {
            requireNonNull(sending.get()).complete(socket);
            receiver.onOpen(this);
            silence.opened(socket);
            socket.request(1);
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                receiver.onText(text.toString());
                text.setLength(0);
            }
            return requestNext(socket);
        }

        @Override
        public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer part, boolean last) {
            byte[] bytes = new byte[part.remaining()];
            part.get(bytes);
            binary.writeBytes(bytes);
            if (last) {
                receiver.onBinary(ByteBuffer.wrap(binary.toByteArray()));
                binary.reset();
            }
            return requestNext(socket);
        }

        @Override
        public @Nullable CompletionStage<?> onPing(WebSocket socket, ByteBuffer message) {
            return requestNext(socket);
        }

        @Override
        public @Nullable CompletionStage<?> onPong(WebSocket socket, ByteBuffer message) {
            return requestNext(socket);
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
            reportClosed(code, "The server closed the connection");
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable error) {
            reportClosed(Receiver.BROKEN, "The connection broke off");
        }

        private @Nullable CompletionStage<?> requestNext(WebSocket socket) {
            silence.heard(socket);
            if (text.length() + binary.size() > MAX_MESSAGE_BYTES) {
                socket.abort();
                reportClosed(Receiver.BROKEN, "The server sent too large a message");
            }
            socket.request(1);
            return null;
        }

        void reportClosed(int code, String reason) {
            if (!closed.getAndSet(true)) {
                receiver.onClose(code, reason);
            }
        }
    }
}
