package petri.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** CPU time from Linux's scheduler, for loads so light that the usual coarse counters and the JIT compiler's work would hide them. */
final class CpuTime {
    private CpuTime() {}

    /** The CPU time of the live threads of a process and its children, without the JIT compiler's threads. */
    static double seconds(ProcessHandle process) {
        return Stream.concat(Stream.of(process), process.descendants())
                        .map(member -> new File("/proc/" + member.pid() + "/task").listFiles())
                        .flatMap(threads -> threads == null ? Stream.empty() : Stream.of(threads))
                        .mapToLong(thread -> nanos(thread.toPath()))
                        .sum()
                / 1e9;
    }

    private static long nanos(Path thread) {
        try {
            return Files.readString(thread.resolve("comm")).contains("Compiler")
                    ? 0
                    : Long.parseLong(
                            Files.readString(thread.resolve("schedstat")).split(" ", 2)[0]);
        } catch (IOException justEnded) {
            return 0;
        }
    }
}
