package petri.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** The flags that move a server onto PostgreSQL, and into a cluster. The URLs are never shown: they may hold passwords. */
final class ClusterOptions {
    @Option(
            names = "--database",
            paramLabel = "URL",
            showDefaultValue = Visibility.NEVER,
            description = "Keep the rooms in PostgreSQL, not in --data: postgres://USER@HOST:PORT/DB.")
    @Nullable
    String database;

    @Option(
            names = "--redis",
            paramLabel = "URL",
            showDefaultValue = Visibility.NEVER,
            description = "With --database, serve as a node of a cluster: redis://HOST:PORT.")
    @Nullable
    String redis;

    @Option(names = "--lease-seconds", description = "Time after which a silent node loses its rooms.")
    int leaseSeconds = 5;
}
