package petri.runtime;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.error.DamagedDataException;
import petri.error.ErrorCode;
import petri.error.InvalidInputException;
import petri.error.Refusal;
import petri.error.StorageException;

/** Turns whatever went wrong into something to tell a client, and logs what the operator should know. */
public final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private Failures() {}

    /** The result of finished work. If that failed, it throws the {@link Refusal} that explains why. */
    public static <T> T resultOf(CompletableFuture<T> done) {
        try {
            return done.join();
        } catch (CompletionException e) {
            throw explain(e);
        }
    }

    public static Refusal explain(Throwable failure) {
        HeapExhaustion.exitIfCauseOf(failure);
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if ((failure instanceof CompletionException || failure instanceof ExecutionException)
                && failure.getCause() != null) {
            return explain(failure.getCause());
        }
        if (failure instanceof InvalidInputException invalid) {
            return new Refusal(ErrorCode.BAD_MESSAGE, invalid.reason());
        }
        if (failure instanceof RejectedExecutionException || failure instanceof TimeoutException) {
            return new Refusal(ErrorCode.BUSY, "The server is busy; try again in a moment");
        }
        if (failure instanceof DamagedDataException) {
            LOG.error("{}", failure.getMessage());
            return new Refusal(ErrorCode.ROOM_DAMAGED, String.valueOf(failure.getMessage()));
        }
        if (failure instanceof StorageException storage && storage.kind() == StorageException.Kind.DAMAGED) {
            LOG.error("The database is damaged: {}", failure.getMessage());
            return new Refusal(ErrorCode.STORAGE_FAILED, "The server's database is damaged");
        }
        if (failure instanceof StorageException) {
            LOG.warn("Storage failed: {}", failure.getMessage());
            return new Refusal(
                    ErrorCode.STORAGE_FAILED, "The server cannot store anything at present; play resumes when it can");
        }
        LOG.error("Unexpected failure", failure);
        return new Refusal(ErrorCode.RESTARTING, "Something went wrong on the server");
    }
}
