package petri.http.request;

import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.limits.Limit;
import petri.limits.Limits;

/** Bounds the memory that slow clients can hold with large bodies, in either direction. */
public final class BodyMemory {
    /** A body up to this size is not counted, so it passes however many larger ones are stuck. */
    private static final int UNCOUNTED_BYTES = 64 * 1024;
    /** Bodies over this size must leave a sixth of the memory to the others. */
    private static final long LARGE_BYTES = Limits.MIB;

    private final long capacity;
    private long used;

    public BodyMemory(Limits limits) {
        capacity = limits.get(Limit.TRANSFER_MIB) * Limits.MIB;
    }

    /** A request's body, which is counted as it arrives and until it is closed. One thread at a time may use it. */
    public final class Incoming implements AutoCloseable {
        private final List<byte[]> chunks = new ArrayList<>();
        private long size;
        private boolean dropped;

        /** Without memory for it, the body is dropped and the rest is ignored, so that the client gets to read why. */
        public void add(byte[] chunk) {
            if (!dropped && resize(size, size + chunk.length)) {
                chunks.add(chunk);
                size += chunk.length;
            } else {
                close();
            }
        }

        public void requireKept() {
            requireMemory(!dropped);
        }

        public InputStream open() {
            return new SequenceInputStream(Collections.enumeration(
                    chunks.stream().map(ByteArrayInputStream::new).toList()));
        }

        @Override
        public void close() {
            resize(size, 0);
            size = 0;
            chunks.clear();
            dropped = true;
        }
    }

    public Incoming newIncoming() {
        return new Incoming();
    }

    public void send(Context context, byte[] body) {
        send(context, body.length, new ByteArrayInputStream(body));
    }

    /** Returns when the client has taken the body, or has gone. */
    public void send(Context context, int heldBytes, InputStream body) {
        requireMemory(resize(0, heldBytes));
        try (body) {
            body.transferTo(context.outputStream());
        } catch (IOException clientLeft) {
            // Nobody is left to tell.
        } finally {
            resize(heldBytes, 0);
        }
    }

    /** Changes the size at which one body is counted. False, with nothing changed, if it may not grow that far. */
    private synchronized boolean resize(long from, long to) {
        long others = used - counted(from);
        long available = to > LARGE_BYTES ? capacity - capacity / 6 : capacity;
        // A body that is alone always passes, so that a low limit slows large files and does not forbid them.
        boolean fits = counted(to) == 0 || others == 0 || others + to <= available;
        if (fits) {
            used = others + counted(to);
        }
        return fits;
    }

    private static long counted(long bytes) {
        return bytes > UNCOUNTED_BYTES ? bytes : 0;
    }

    private static void requireMemory(boolean granted) {
        Refusal.unless(
                granted,
                ErrorCode.BUSY,
                "The server is busy with other large files (--max-transfer-mib); try again in a moment");
    }
}
