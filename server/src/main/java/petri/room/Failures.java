package petri.room;

import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.game.Cause;
import petri.game.Refusal;
import petri.life.InvalidInputException;

/** Turns whatever went wrong into something to tell a client, and logs what the operator should know. */
public final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private Failures() {}

    public static Refusal explain(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if ((failure instanceof CompletionException || failure instanceof ExecutionException)
                && failure.getCause() != null) {
            return explain(failure.getCause());
        }
        if (failure instanceof InvalidInputException invalid) {
            return new Refusal(Cause.BAD_MESSAGE, invalid.reason());
        }
        if (failure instanceof RejectedExecutionException || failure instanceof TimeoutException) {
            return new Refusal(Cause.BUSY, "The server is busy; try again in a moment");
        }
        if (failure instanceof DamagedRoomException) {
            LOG.error("{}", failure.getMessage());
            return new Refusal(Cause.ROOM_DAMAGED, String.valueOf(failure.getMessage()));
        }
        if (failure instanceof StorageException) {
            LOG.warn("Storage failed: {}", failure.getMessage());
            return new Refusal(
                    Cause.STORAGE_FAILED, "The server cannot store anything at present; play resumes when it can");
        }
        LOG.error("Unexpected failure", failure);
        return new Refusal(Cause.RESTARTING, "Something went wrong on the server");
    }
}
