package petri.client;

import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/** Pings a socket that has fallen silent, and aborts it if nothing comes back. So the server need never ping. */
final class SilenceWatch {
    private static final Duration PING_AFTER = Duration.ofMillis(2500);
    /** A server that has just started may be slow to answer at first, so it is not pinged before this. */
    private static final Duration FIRST_PING_AFTER = Duration.ofSeconds(40);

    private final Duration pongWithin;
    private final BooleanSupplier isClosed;
    private final Runnable onSilence;
    private final AtomicBoolean started = new AtomicBoolean();
    private volatile long heardAt = System.nanoTime();
    private volatile CompletableFuture<Boolean> pingAnswered = new CompletableFuture<>();

    SilenceWatch(Duration pongWithin, BooleanSupplier isClosed, Runnable onSilence) {
        this.pongWithin = pongWithin;
        this.isClosed = isClosed;
        this.onSilence = onSilence;
    }

    void opened(WebSocket socket) {
        after(FIRST_PING_AFTER, () -> start(socket));
    }

    /** Each part of a large message counts as a sign of life, so a slow network is not taken for a dead one. */
    void heard(WebSocket socket) {
        heardAt = System.nanoTime();
        pingAnswered.complete(true);
        start(socket);
    }

    private void start(WebSocket socket) {
        if (!started.getAndSet(true)) {
            watch(socket);
        }
    }

    private void watch(WebSocket socket) {
        long before = heardAt;
        after(PING_AFTER.minusNanos(System.nanoTime() - before), () -> {
            if (heardAt == before) {
                ping(socket);
            } else {
                watchUnlessClosed(socket);
            }
        });
    }

    private void ping(WebSocket socket) {
        pingAnswered = new CompletableFuture<>();
        var unusedSending = socket.sendPing(ByteBuffer.allocate(0));
        var unused = pingAnswered
                .completeOnTimeout(false, pongWithin.toNanos(), TimeUnit.NANOSECONDS)
                .thenAcceptAsync(answered -> {
                    if (answered) {
                        watchUnlessClosed(socket);
                    } else {
                        socket.abort();
                        onSilence.run();
                    }
                });
    }

    private void watchUnlessClosed(WebSocket socket) {
        if (isClosed.getAsBoolean()) {
            socket.abort();
        } else {
            watch(socket);
        }
    }

    private static void after(Duration wait, Runnable action) {
        CompletableFuture.delayedExecutor(wait.toNanos(), TimeUnit.NANOSECONDS).execute(action);
    }
}
