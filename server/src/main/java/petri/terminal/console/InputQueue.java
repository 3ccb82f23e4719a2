package petri.terminal.console;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** Brings input from every thread to the one that draws. */
public final class InputQueue {
    private static final int CAPACITY = 4096;

    private final BlockingQueue<Input> queue = new ArrayBlockingQueue<>(CAPACITY);

    /** Never blocks. A backlog of thousands of keys is an accident, so more of them are dropped. */
    void put(Input input) {
        var unused = queue.offer(input);
    }

    /** Asks for the screen to be drawn, which any waiting input will bring about anyway. */
    public void wake() {
        if (queue.isEmpty()) {
            put(Input.Signal.REDRAW);
        }
    }

    public Input take() throws InterruptedException {
        return queue.take();
    }

    public boolean isEmpty() {
        return queue.isEmpty();
    }
}
