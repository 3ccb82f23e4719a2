package petri.runtime;

import java.util.ArrayDeque;
import java.util.Deque;

/** Undoes a start, last part first. Any thread may call it. */
public final class Closers implements AutoCloseable {
    private final Deque<Runnable> steps = new ArrayDeque<>();

    public synchronized void add(Runnable step) {
        steps.push(step);
    }

    @Override
    public synchronized void close() {
        while (!steps.isEmpty()) {
            steps.pop().run();
        }
    }
}
