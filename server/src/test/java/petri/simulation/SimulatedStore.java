package petri.simulation;

import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.result.FinishedMatch;
import petri.limits.Limits;

/** A store whose writes finish when and how the simulation says. */
final class SimulatedStore extends MemoryStore {
    enum Outcome {
        STORED,
        FAILED,
        /** The write reached the disk, but its writer was told otherwise. */
        STORED_BUT_FAILED
    }

    private record Write(Batch batch, CompletableFuture<Void> done) {}

    /** Every entry that was ever stored, also those that have since been pruned. */
    final List<Entry> wholeJournal = new ArrayList<>();

    final List<FinishedMatch> matches = new ArrayList<>();

    private final Queue<Write> writes = new ArrayDeque<>();
    private final Consumer<Batch> onAppend;

    SimulatedStore(Limits limits, InstantSource clock, Consumer<Batch> onAppend) {
        super(limits, clock);
        this.onAppend = onAppend;
    }

    @Override
    public synchronized CompletableFuture<Void> append(Batch batch) {
        Write write = new Write(batch, new CompletableFuture<>());
        writes.add(write);
        onAppend.accept(batch);
        return write.done();
    }

    /** False if no write was under way. */
    synchronized boolean finishWrite(Outcome outcome) {
        Write write = writes.poll();
        if (write == null) {
            return false;
        }
        if (outcome != Outcome.STORED) {
            write.done().completeExceptionally(new Refusal(ErrorCode.STORAGE_FAILED, "Simulated"));
        }
        if (outcome != Outcome.FAILED) {
            try {
                super.append(write.batch()).join();
                wholeJournal.addAll(write.batch().entries());
                matches.addAll(write.batch().matches());
                write.done().complete(null);
            } catch (CompletionException refused) {
                write.done().completeExceptionally(refused.getCause());
            }
        }
        return true;
    }
}
