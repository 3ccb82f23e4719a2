package petri.runtime;

/** Nanoseconds since the server started. The simulation sets it by hand. */
@FunctionalInterface
public interface NanoClock {
    /** A time that never comes. */
    long NEVER = Long.MAX_VALUE;

    long now();

    static NanoClock startingNow() {
        long start = System.nanoTime();
        return () -> System.nanoTime() - start;
    }
}
