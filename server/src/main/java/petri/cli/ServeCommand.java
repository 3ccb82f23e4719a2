package petri.cli;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import petri.error.InvalidInputException;
import petri.http.ServerInfo;
import petri.runtime.HeapExhaustion;
import petri.server.Server;
import petri.server.ServerConfig;
import petri.server.WarmUp;
import petri.store.ServiceUrl;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

@CommandLine.Command(
        name = "serve",
        description = "Serve rooms. Each flag also has a variable: --max-players is PETRI_MAX_PLAYERS.",
        defaultValueProvider = Petri.Environment.class,
        showDefaultValues = true,
        sortOptions = false,
        abbreviateSynopsis = true)
public final class ServeCommand implements Callable<Integer> {
    /** The tests set this system property, since they start many servers and time none. */
    public static final String NO_WARM_UP = "petri.noWarmUp";

    @CommandLine.Mixin
    NetworkOptions network;

    @CommandLine.Mixin
    SiteOptions site;

    @CommandLine.Mixin
    DataOption data;

    @CommandLine.Mixin
    ClusterOptions cluster;

    @CommandLine.Mixin
    QuickMatchOption quickMatch;

    @CommandLine.Mixin
    LimitOptions limits;

    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    /** Starts a server from flags, as the command does, and leaves closing it to the caller. */
    public static Server start(String... flags) {
        ServeCommand command = new ServeCommand();
        new CommandLine(command).setCaseInsensitiveEnumValuesAllowed(true).parseArgs(flags);
        return command.start();
    }

    @Override
    public Integer call() throws InterruptedException {
        HeapExhaustion.exitFromNowOn();
        Server server = start();
        Runtime.getRuntime().addShutdownHook(new Thread(server::close, "shutdown"));
        if (!Boolean.getBoolean(NO_WARM_UP)) {
            WarmUp.run(Petri.version());
        }
        ServerInfo info = server.info();
        System.out.println("Petri is at " + server.url());
        if (info.inviteUrl() != null) {
            System.out.println("Others can join at " + info.inviteUrl());
            info.inviteChoices().stream()
                    .skip(1)
                    .forEach(other -> System.out.println("  or, through " + other.adapter() + ", at " + other.url()));
        } else if (info.openCommand() != null) {
            System.out.println(
                    "Only this machine can join. To let others on your network in, run: " + info.openCommand());
        }
        if (info.site().reports()) {
            System.out.println("The operator's page is at " + server.url() + "/admin");
        }
        JavaOptions.advice(ManagementFactory.getRuntimeMXBean().getInputArguments())
                .ifPresent(System.out::println);
        Thread.currentThread().join();
        return 0;
    }

    private Server start() {
        if (cluster.leaseSeconds < 1) {
            throw new InvalidInputException("--lease-seconds must be at least 1");
        }
        return new Server(new ServerConfig(
                network.config(),
                site.config(),
                data.folder(),
                cluster.database == null ? null : ServiceUrl.postgres(cluster.database),
                cluster.redis == null ? null : ServiceUrl.redis(cluster.redis),
                Duration.ofSeconds(cluster.leaseSeconds),
                limits.limits(),
                quickMatch.settings(),
                Petri.version(),
                openCommand()));
    }

    /** This command again on every interface. Every visitor sees it, so it repeats only the port and the folder. */
    private String openCommand() {
        String program = System.getProperty(
                "petri.launcher",
                "java -jar "
                        + Path.of(System.getProperty("java.class.path").split(File.pathSeparator, 2)[0])
                                .getFileName());
        StringBuilder command = new StringBuilder(program).append(" --host 0.0.0.0");
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptionsSet()) {
            if (option.longestName().matches("--port|--data")) {
                String value = String.valueOf(option.<Object>getValue());
                command.append(' ').append(option.longestName()).append(' ').append(quoted(value));
            } else if (option.longestName().matches("--database|--redis")) {
                command.append(' ').append(option.longestName()).append(" URL");
            }
        }
        return command.toString();
    }

    /** A word as this system's shell reads it. A path on Windows cannot hold a double quote. */
    private static String quoted(String word) {
        if (word.matches("[\\w./-]+")) {
            return word;
        }
        return File.separatorChar == '\\' ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }
}
