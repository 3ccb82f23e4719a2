package petri.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** CPU time from Linux's scheduler, for loads so light that clock ticks and the JIT compiler would drown them. */
final class CpuTime {
    private CpuTime() {}

    /** Of the living threads of a process and its children, but for the compiler's. */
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
