package petri.http;

import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.limits.Limit;
import petri.limits.Limits;

/** Bounds the memory that slow clients can hold with large bodies, in either direction. */
final class BodyMemory {
    /** Smaller bodies are not counted, so they pass however many large ones are stuck. */
    private static final int UNIT_BYTES = 64 * 1024;

    private final int capacity;
    private final Semaphore free;

    BodyMemory(Limits limits) {
        capacity = (int) Math.min(Integer.MAX_VALUE, limits.get(Limit.TRANSFER_MIB) * Limits.MIB / UNIT_BYTES);
        free = new Semaphore(capacity);
    }

    <T> T holding(long bytes, Supplier<T> transfer) {
        int units = (int) Math.min(capacity, bytes / UNIT_BYTES);
        Refusal.unless(
                free.tryAcquire(units),
                ErrorCode.BUSY,
                "The server is busy with other large files (--max-transfer-mib); try again in a moment");
        try {
            return transfer.get();
        } finally {
            free.release(units);
        }
    }

    void send(Context context, byte[] body) {
        send(context, body.length, new ByteArrayInputStream(body));
    }

    /** Returns when the client has taken the body, or has gone. */
    void send(Context context, int heldBytes, InputStream body) {
        holding(heldBytes, () -> {
            try (body) {
                body.transferTo(context.outputStream());
                return true;
            } catch (IOException clientLeft) {
                return false;
            }
        });
    }
}
