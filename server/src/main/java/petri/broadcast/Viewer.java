package petri.broadcast;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.protocol.FrameFormat;
import petri.protocol.Json;
import petri.protocol.ServerMessage;
import petri.protocol.TileView;
import petri.runtime.Meters;
import petri.runtime.NanoClock;

/** One connection's outbox. When it is behind it gets nothing, and when it has caught up, a snapshot and what waited. */
final class Viewer {
    private static final int BACKLOG_BYTES = 256 * 1024;
    private static final int UNREPORTED_FRAMES = 90;
    /** Pages report every tenth frame, so one that has handled all may still leave a few unreported. */
    private static final int CAUGHT_UP_FRAMES = 20;

    private static final int ANSWERS_HELD = 1024;
    private static final long REST_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    final ClientSocket socket;
    boolean watchesOverview;
    long overviewSeq = -1;

    private final FrameFormat format;
    private final Meters meters;
    private final Runnable onDrained;
    private final Map<Class<?>, String> heldStates = new LinkedHashMap<>();
    private final List<String> heldAnswers = new ArrayList<>();
    private @Nullable TileView view;
    private boolean admitted;
    /** It gets every diff. Otherwise messages are held until its next snapshot. */
    private boolean current;

    private boolean draining;
    private boolean viewTooLarge;
    private long restsUntil;
    private long framesSent;
    private long framesReported = -1;

    Viewer(ClientSocket socket, FrameFormat format, Meters meters, Runnable onDrained) {
        this.socket = socket;
        this.format = format;
        this.meters = meters;
        this.onDrained = onDrained;
    }

    void admit(String welcome) {
        admitted = true;
        socket.send(welcome);
    }

    boolean isAdmitted() {
        return admitted;
    }

    boolean isCurrent() {
        return current;
    }

    void setView(TileView newView) {
        view = newView;
        viewTooLarge = false;
        current = false;
    }

    void fallBehind() {
        current = false;
    }

    void reported(long frames) {
        framesReported = frames;
    }

    void drained() {
        draining = false;
    }

    /** False if the server had no room for the frame, so that this viewer now needs a snapshot. */
    boolean show(Frame diff) {
        if (keepsUp()) {
            sendFrame(diff);
            return current;
        }
        if (admitted) {
            meters.framesSkipped.increment();
        }
        return true;
    }

    /** False if too many answers now wait. */
    boolean send(ServerMessage message, String text) {
        if (keepsUp()) {
            socket.send(text);
        } else if (message instanceof ServerMessage.State state) {
            heldStates.put(state.topic(), text);
        } else if (message instanceof ServerMessage.Pong && socket.backlogBytes() <= BACKLOG_BYTES) {
            socket.send(text);
        } else if (!(message instanceof ServerMessage.Passing)) {
            heldAnswers.add(text);
        }
        return heldAnswers.size() <= ANSWERS_HELD;
    }

    /** Sends the snapshot and all that was held, if the client can take them. Returns when to try again, if by the clock. */
    long catchUp(FrameSource frames, long now) {
        if (current || !admitted || draining || unreportedFrames() >= CAUGHT_UP_FRAMES || isBackedUp()) {
            return NanoClock.NEVER;
        }
        if (now < restsUntil) {
            return restsUntil;
        }
        current = true;
        // Else a client could keep the room's thread encoding, by asking for one large view after another.
        restsUntil = now + (sendFrame(frames.snapshot()) > ClientSocket.LARGE_BYTES ? REST_NANOS : 0);
        if (!current) {
            return restsUntil;
        }
        heldStates.values().forEach(socket::send);
        heldAnswers.forEach(socket::send);
        heldStates.clear();
        heldAnswers.clear();
        return NanoClock.NEVER;
    }

    private boolean keepsUp() {
        current = current && !isBackedUp() && unreportedFrames() < UNREPORTED_FRAMES;
        return current;
    }

    private boolean isBackedUp() {
        if (socket.backlogBytes() <= BACKLOG_BYTES) {
            return false;
        }
        draining = true;
        socket.whenDrained(onDrained);
        return true;
    }

    private long unreportedFrames() {
        return framesReported < 0 ? 0 : framesSent - framesReported;
    }

    /** Returns the size of what had to be encoded. */
    private int sendFrame(Frame frame) {
        if (viewTooLarge) {
            return 0;
        }
        Frame.Encoded encoded = frame.encode(format, view).orElse(null);
        if (encoded == null) {
            viewTooLarge = true;
            meters.refused(ErrorCode.VIEW_TOO_LARGE);
            socket.send(Json.write(new ServerMessage.Failure(
                    null,
                    ErrorCode.VIEW_TOO_LARGE,
                    "A frame of this view is too large (--max-frame-bytes); send a smaller view")));
            return Integer.MAX_VALUE;
        }
        int size = encoded.bytes().length;
        if (!socket.hasRoomFor(size)) {
            current = false;
            return size;
        }
        framesSent++;
        meters.bytesSent.increment(size);
        meters.framesSent.increment();
        if (encoded.text() != null) {
            socket.send(encoded.text());
        } else {
            socket.send(encoded.bytes());
        }
        return size;
    }
}
