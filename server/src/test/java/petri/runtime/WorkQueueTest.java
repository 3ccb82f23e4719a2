package petri.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import petri.Api;
import petri.error.Refusal;

class WorkQueueTest {
    private static final long HEAVY = 10 << 20;

    /** A task in here has its turn, and ends when the test runs it. */
    private final Queue<Runnable> started = new ConcurrentLinkedQueue<>();

    private final WorkQueue queue = new WorkQueue(started::add, 2, 10 * HEAVY, "Busy");
    private final List<String> done = new ArrayList<>();

    @Test
    void ownersTakeTurnsOneJobAtATime() {
        List.of("a", "a", "a", "b", "b", "c").forEach(owner -> submit(owner, HEAVY));

        assertThat(started).hasSize(2);
        finishAll();
        assertThat(done).containsExactly("a", "b", "c", "a", "b", "a");
    }

    @Test
    void heavyJobsNeitherDelayNorRefuseACheapOne() {
        List<CompletableFuture<Boolean>> flood = IntStream.range(0, 200)
                .mapToObj(i -> submit("big" + i % 3, HEAVY))
                .toList();

        assertThatThrownBy(flood.get(199)::join)
                .hasRootCauseInstanceOf(Refusal.class)
                .hasMessageContaining("Busy");
        assertThat(queue.<String>run(new WorkQueue.Job("small", 1000), () -> "answered"))
                .isEqualTo("answered");
        assertThat(submit("another big", HEAVY))
                .as("an owner's first job in a full lane")
                .isNotDone();
    }

    @Test
    void twoJobsThatPassTheBudgetTogetherRunOneAfterTheOther() {
        submit("a", 50 * HEAVY);
        submit("b", 6 * HEAVY);
        submit("c", HEAVY);

        finishAll();
        assertThat(done).containsExactly("a", "c", "b");
    }

    @Test
    void aFailedJobGivesItsTurnBack() {
        CompletableFuture<Object> failed = queue.submit(new WorkQueue.Job("a", HEAVY), () -> {
            throw new IllegalStateException("Planted");
        });
        submit("a", HEAVY);

        finishAll();
        assertThat(failed).isCompletedExceptionally();
        assertThat(done).containsExactly("a");
    }

    @Test
    void identicalJobsShareOneRun() {
        submit("a", HEAVY);
        List<Object> results = new CopyOnWriteArrayList<>();
        List<Thread> callers = Stream.generate(() ->
                        new Thread(() -> results.add(queue.run(new WorkQueue.Job("a", HEAVY, "export"), Object::new))))
                .limit(3)
                .toList();
        callers.forEach(Thread::start);
        Api.eventually(() -> assertThat(callers).allMatch(caller -> caller.getState() == Thread.State.WAITING));

        finishAll();
        Api.eventually(() -> assertThat(results).hasSize(3).containsOnly(results.get(0)));
    }

    private CompletableFuture<Boolean> submit(String owner, long bytes) {
        return queue.submit(new WorkQueue.Job(owner, bytes), () -> done.add(owner));
    }

    private void finishAll() {
        while (!started.isEmpty()) {
            started.remove().run();
        }
    }
}
