package petri.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;

/**
 * Ends the process when the heap runs out, since any thread may have died of that. It stands in for
 * {@code -XX:+ExitOnOutOfMemoryError}, which a jar cannot ask for. It sees each failure that is logged, by a library
 * too, or that ends a thread. Code that drops a failure unlogged passes it to {@link #exitIfCauseOf}.
 */
public final class HeapExhaustion {
    /** The same as with the JVM's flag. */
    private static final int EXIT_STATUS = 3;

    private static final int MAX_CAUSES = 16;
    /** The same error also reports a limit on threads, which passes. */
    private static final String[] HEAP_MESSAGES = {"Java heap space", "GC overhead limit exceeded"};

    private static final byte[] LAST_WORDS =
            "petri: OutOfMemoryError: the heap has run out; raise it with java -Xmx\n".getBytes(UTF_8);
    private static final FileOutputStream STANDARD_ERROR = new FileOutputStream(FileDescriptor.err);
    private static volatile @Nullable Runtime process;

    private HeapExhaustion() {}

    /** Only a program that owns its process calls this. Until then, this class does nothing. */
    public static void exitFromNowOn() {
        // A first call loads classes, for which there would be no memory later.
        exitIfCauseOf(new OutOfMemoryError(HEAP_MESSAGES[0]));
        process = Runtime.getRuntime();
        ((LoggerContext) LoggerFactory.getILoggerFactory()).addTurboFilter(new LogWatcher());
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            exitIfCauseOf(failure);
            LoggerFactory.getLogger(Threads.class).error("Thread {} has failed", thread.getName(), failure);
        });
    }

    /** Allocates nothing. It runs no shutdown hook, which could hang; all that was acknowledged is stored already. */
    public static void exitIfCauseOf(@Nullable Throwable failure) {
        Runtime owned = process;
        if (isCauseOf(failure) && owned != null) {
            try {
                STANDARD_ERROR.write(LAST_WORDS);
            } catch (IOException e) {
                // The status tells it too.
            } finally {
                owned.halt(EXIT_STATUS);
            }
        }
    }

    private static boolean isCauseOf(@Nullable Throwable failure) {
        Throwable cause = failure;
        for (int depth = 0; cause != null && depth < MAX_CAUSES; depth++, cause = cause.getCause()) {
            String message = cause instanceof OutOfMemoryError ? cause.getMessage() : null;
            for (String known : HEAP_MESSAGES) {
                if (message != null && message.startsWith(known)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Logback asks it before it looks at levels, so it also hears the libraries whose logs are off. */
    private static final class LogWatcher extends TurboFilter {
        @Override
        public FilterReply decide(
                @Nullable Marker marker,
                Logger logger,
                Level level,
                @Nullable String format,
                Object @Nullable [] arguments,
                @Nullable Throwable failure) {
            if (failure != null) {
                exitIfCauseOf(failure);
            } else if (arguments != null
                    && arguments.length > 0
                    && arguments[arguments.length - 1] instanceof Throwable last) {
                exitIfCauseOf(last);
            }
            return FilterReply.NEUTRAL;
        }
    }
}
