package petri.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.bot.Entrant;
import petri.error.InvalidInputException;
import petri.game.BotLevel;
import petri.game.match.Match;
import petri.game.match.MatchSettings;
import petri.game.settings.Settings;
import petri.limits.Limit;
import petri.protocol.Json;
import petri.server.PrivateServer;
import petri.tournament.Competitor;
import petri.tournament.HeadlessArena;
import petri.tournament.Pairing;
import petri.tournament.PairingResult;
import petri.tournament.ServedArena;
import petri.tournament.Tournament;
import picocli.CommandLine;

@CommandLine.Command(
        name = "tournament",
        description = "Play matches between bots, built in or your own, and print win rates with 95%% intervals.",
        sortOptions = false)
final class TournamentCommand implements Callable<Integer> {
    private static final int MOST_MATCHES = 1_000_000;
    private static final int MOST_JOBS = 256;
    private static final int HEADLESS_MATCHES = 200;
    /** A match in real time takes a minute or two, and mostly waits. */
    private static final int SERVED_MATCHES = 10;

    private static final String USUAL = "hard:medium hard:soup hard:heaps hard:blocks medium:easy medium:soup "
            + "medium:heaps medium:blocks easy:easy medium:medium hard:hard";
    private static final Pattern NAMED_COMMAND = Pattern.compile("([a-z][a-z0-9-]*)=(.*)", Pattern.DOTALL);

    @CommandLine.Parameters(
            paramLabel = "PAIRING",
            description = {
                "Two names, such as hard:medium. The levels are easy, medium, hard and expert. The baselines are soup, "
                        + "heaps, blocks, acorns, rabbits, pentominoes and pis, and \"baselines\" stands for each in turn. "
                        + "There is also forecaster, and each --bot.",
                "The default is each --bot against each level, or without one: " + USUAL
            })
    private List<String> pairings = new ArrayList<>();

    @CommandLine.Option(
            names = "--bot",
            paramLabel = "[NAME=]COMMAND",
            description = "An outside bot, named \"outside\" by default. The shell runs the command for each match, "
                    + "with a room's link as its last argument. Its matches run in real time.")
    private List<String> bots = new ArrayList<>();

    @CommandLine.Option(
            names = "--matches",
            paramLabel = "N",
            description = "Matches for each pairing; " + HEADLESS_MATCHES + " by default, or " + SERVED_MATCHES
                    + " with an outside bot.")
    private @Nullable Integer matches;

    @CommandLine.Option(
            names = "--jobs",
            paramLabel = "N",
            description =
                    "Matches at once; one for each core by default, or " + SERVED_MATCHES + " with an outside bot.")
    private @Nullable Integer jobs;

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same rows for built-in bots; ${DEFAULT-VALUE} by default.")
    private long seed = 1;

    @CommandLine.Option(
            names = "--settings",
            paramLabel = "JSON",
            description = "Settings of the match, as for a new room: {\"preset\": \"balanced\"}.")
    private String settings = "{}";

    @Override
    public Integer call() throws IOException, InterruptedException {
        checkRange("--matches", matches, MOST_MATCHES);
        checkRange("--jobs", jobs, MOST_JOBS);
        List<Pairing> chosen = readPairings(readBots());
        Tournament headless = new Tournament(
                new HeadlessArena(readSettings()),
                requireNonNullElse(matches, HEADLESS_MATCHES),
                seed,
                requireNonNullElse(jobs, Runtime.getRuntime().availableProcessors()));
        try (PrivateServer server = new PrivateServer()) {
            Tournament served = chosen.stream().anyMatch(Pairing::hasOutsideBot) ? serve(server) : headless;
            printRow("Pairing", "Won", "Lost", "Drawn", "Win rate", "Decided for the left home", "Rounds won");
            for (Pairing pairing : chosen) {
                PairingResult result = (pairing.hasOutsideBot() ? served : headless).play(pairing);
                printRow(
                        pairing,
                        result.wins(),
                        result.losses(),
                        result.draws(),
                        result.winRate(),
                        result.leftWinRate(),
                        result.roundWinRate() + " of " + result.rounds());
            }
        }
        return 0;
    }

    private Tournament serve(PrivateServer server) throws IOException {
        // A bot that outlived an interrupted tournament might try to reconnect for ever.
        Runnable stop = () -> {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            server.close();
        };
        Runtime.getRuntime().addShutdownHook(new Thread(stop, "end-tournament"));
        return new Tournament(
                new ServedArena(server.start(Petri.version()), settings),
                requireNonNullElse(matches, SERVED_MATCHES),
                seed,
                requireNonNullElse(jobs, SERVED_MATCHES));
    }

    private Settings readSettings() {
        Settings read = Match.DEFINITION.reader().apply(new Json(Limit.JSON_DEPTH.defaultValue()).readObject(settings));
        if (((MatchSettings) read.mode()).teams() != 2) {
            throw new InvalidInputException("A tournament's matches have two teams");
        }
        return read;
    }

    private List<Competitor.Outside> readBots() {
        Set<String> names = new HashSet<>(Set.of(Pairing.BASELINES));
        Stream.of(Entrant.values()).forEach(entrant -> names.add(entrant.toString()));
        List<Competitor.Outside> outside = new ArrayList<>();
        for (String given : bots) {
            Matcher named = NAMED_COMMAND.matcher(given);
            Competitor.Outside bot = named.matches()
                    ? new Competitor.Outside(named.group(1), named.group(2).strip())
                    : new Competitor.Outside("outside", given.strip());
            if (bot.command().isEmpty()) {
                throw new InvalidInputException("--bot needs a command, such as 'node bot.mjs'");
            }
            if (!names.add(bot.name())) {
                throw new InvalidInputException(
                        "The name " + bot.name() + " is taken; choose another with --bot NAME=COMMAND");
            }
            outside.add(bot);
        }
        return outside;
    }

    private List<Pairing> readPairings(List<Competitor.Outside> outside) {
        Stream<String> usual = outside.isEmpty()
                ? Stream.of(USUAL.split(" "))
                : outside.stream().flatMap(bot -> Stream.of(BotLevel.values()).map(level -> bot.name() + ":" + level));
        return (pairings.isEmpty() ? usual : pairings.stream())
                .flatMap(text -> Pairing.parse(text, outside).stream())
                .toList();
    }

    private static void checkRange(String flag, @Nullable Integer value, int most) {
        if (value != null && (value < 1 || value > most)) {
            throw new InvalidInputException(flag + " must be from 1 to " + most);
        }
    }

    private static void printRow(Object... cells) {
        System.out.printf(Locale.ROOT, "%-22s %6s %6s %6s  %-17s %-26s %s%n", cells);
    }
}
