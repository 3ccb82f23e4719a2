package petri.http.socket;

import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.common.WebSocketSession;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;
import petri.broadcast.ClientSocket;
import petri.protocol.CloseCode;

/** A WebSocket that counts the bytes on their way out, which Javalin's own sending would queue without limit. */
final class JettySocket implements ClientSocket {
    /** The slowest reader that a large message is waited for, on top of the usual silence. */
    private static final long SLOWEST_BYTES_PER_SECOND = 64 * 1024;

    /** Release 1's clients give up after 40 s without a word, and many proxies after 60. */
    private static final int MOST_SECONDS_BETWEEN_PINGS = 30;

    /** Runs a task when a closing handshake has had its time. */
    private static final Executor AFTER_CLOSING = CompletableFuture.delayedExecutor(3, TimeUnit.SECONDS, Runnable::run);

    private final CoreSession frames;
    private final String address;
    /** The bytes of large messages that all sockets together may still hold. */
    private final AtomicLong largeBytesLeft;

    private final AtomicLong backlog = new AtomicLong();
    private final AtomicReference<@Nullable Runnable> onDrained = new AtomicReference<>();
    private final AtomicBoolean closing = new AtomicBoolean();
    private final CompletableFuture<Void> freed = new CompletableFuture<>();
    private volatile boolean heard = true;
    private volatile boolean wrote;
    private volatile boolean ended;
    private @Nullable Thread gatherer;
    private boolean wasBlocked;
    private int silentSeconds;

    JettySocket(Session session, String address, AtomicLong largeBytesLeft) {
        // Only the core session can gather frames.
        this.frames = ((WebSocketSession) session).getCoreSession();
        this.address = address;
        this.largeBytesLeft = largeBytesLeft;
    }

    @Override
    public String address() {
        return address;
    }

    @Override
    public boolean hasRoomFor(int bytes) {
        return bytes <= LARGE_BYTES || largeBytesLeft.get() > 0;
    }

    @Override
    public void send(String text) {
        send(new Frame(OpCode.TEXT, text));
    }

    @Override
    public void send(byte[] binary) {
        send(new Frame(OpCode.BINARY, ByteBuffer.wrap(binary)));
    }

    @Override
    public void gather(Runnable sends) {
        gatherer = Thread.currentThread();
        sends.run();
        gatherer = null;
        // A Close that is on its way takes the gathered frames with it.
        if (!closing.get()) {
            // Jetty counts a gathered frame as sent once it is copied, so the flush stands in for them in the backlog.
            frames.flush(new Sending(1));
        }
    }

    @Override
    public long backlogBytes() {
        return backlog.get();
    }

    @Override
    public void whenDrained(Runnable callback) {
        onDrained.set(callback);
        if (backlog.get() == 0) {
            drained();
        }
    }

    @Override
    public void close(CloseCode code) {
        if (beginClosing()) {
            frames.close(code.number(), code.name().toLowerCase(Locale.ROOT), Callback.NOOP);
        }
    }

    /** Jetty reports the end as soon as the peer's Close arrives, although all that the peer has not read is still held. */
    void onEnded() {
        ended = true;
        beginClosing();
        if (backlog.get() == 0) {
            freed.complete(null);
        }
    }

    /** Completes when the socket has ended and holds no message. */
    CompletableFuture<Void> freed() {
        return freed;
    }

    void heard() {
        heard = true;
    }

    /**
     * Called once a second. Pings, and says whether the peer has shown no sign of reading for too long. Only a pong is
     * one, or a blocked write that went on: the kernel accepts other writes for a dead peer too.
     */
    boolean isSilent(int second, int silenceSeconds) {
        silentSeconds = heard || (wasBlocked && wrote) ? 0 : silentSeconds + 1;
        heard = false;
        wrote = false;
        wasBlocked = backlog.get() > 0;
        if (!closing.get() && second % Math.max(1, Math.min(silenceSeconds / 3, MOST_SECONDS_BETWEEN_PINGS)) == 0) {
            frames.sendFrame(new Frame(OpCode.PING), Callback.NOOP, false);
        }
        return !closing.get() && silentSeconds > silenceSeconds + backlog.get() / SLOWEST_BYTES_PER_SECOND;
    }

    private void send(Frame frame) {
        if (!closing.get()) {
            frames.sendFrame(frame, new Sending(frame.getPayloadLength()), gatherer == Thread.currentThread());
        }
    }

    /** Whichever side begins, our Close may be stuck behind a backlog, so the connection is cut a little later. */
    private boolean beginClosing() {
        boolean first = closing.compareAndSet(false, true);
        if (first) {
            AFTER_CLOSING.execute(() -> {
                frames.abort();
                freed.complete(null);
            });
        }
        return first;
    }

    private void drained() {
        Runnable callback = onDrained.getAndSet(null);
        if (callback != null) {
            callback.run();
        }
    }

    private final class Sending implements Callback {
        private final int bytes;

        Sending(int bytes) {
            this.bytes = bytes;
            backlog.addAndGet(bytes);
            account(-1);
        }

        @Override
        public void succeeded() {
            if (!wrote) {
                wrote = true;
            }
            if (finish() && onDrained.get() != null) {
                drained();
            }
        }

        @Override
        public void failed(Throwable failure) {
            finish();
            // A stream with a frame missing is worthless.
            frames.abort();
        }

        /** Returns whether this was the last of the backlog. */
        private boolean finish() {
            account(1);
            boolean last = backlog.addAndGet(-bytes) == 0;
            if (last && ended) {
                freed.complete(null);
            }
            return last;
        }

        private void account(int sign) {
            if (bytes > LARGE_BYTES) {
                largeBytesLeft.addAndGet((long) sign * bytes);
            }
        }
    }
}
