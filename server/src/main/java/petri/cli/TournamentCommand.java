package petri.cli;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import petri.bot.Entrant;
import petri.bot.PairingResult;
import petri.bot.Tournament;
import petri.error.InvalidInputException;
import petri.game.match.Match;
import petri.limits.Limit;
import petri.protocol.Fields;
import petri.protocol.Json;
import picocli.CommandLine;

@CommandLine.Command(
        name = "tournament",
        description = "Play seeded matches between bots, with no server, and print win rates with 95%% intervals.")
final class TournamentCommand implements Callable<Integer> {
    private static final int MOST_MATCHES = 1_000_000;
    private static final String ROW = "%-16s %6s %6s %6s  %-17s %s%n";
    private static final String USUAL = "hard:medium hard:soup hard:heaps hard:blocks medium:easy medium:soup "
            + "medium:heaps medium:blocks easy:easy medium:medium hard:hard";

    @CommandLine.Parameters(
            paramLabel = "PAIRING",
            description = "Two of easy, medium, hard, soup, heaps and blocks. The default is: " + USUAL)
    private List<String> pairings = List.of(USUAL.split(" "));

    @CommandLine.Option(
            names = "--matches",
            paramLabel = "N",
            description = "Matches for each pairing; ${DEFAULT-VALUE} by default.")
    private int matches = 200;

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same table; ${DEFAULT-VALUE} by default.")
    private long seed = 1;

    @CommandLine.Option(
            names = "--settings",
            paramLabel = "JSON",
            description = "Settings of the match, as for a new room: {\"generations\": 900}.")
    private String settings = "{}";

    @Override
    public Integer call() {
        if (matches < 1 || matches > MOST_MATCHES) {
            throw new InvalidInputException("--matches must be from 1 to " + MOST_MATCHES);
        }
        List<List<Entrant>> duels =
                pairings.stream().map(TournamentCommand::parse).toList();
        Fields given = new Json(Limit.JSON_DEPTH.defaultValue()).readObject(settings);
        Tournament tournament = new Tournament(Match.DEFINITION.reader().apply(given), matches, seed);
        System.out.printf(Locale.ROOT, ROW, "Pairing", "Won", "Lost", "Drawn", "Win rate", "Decided for the left home");
        for (List<Entrant> duel : duels) {
            PairingResult result = tournament.play(duel.get(0), duel.get(1));
            System.out.printf(
                    Locale.ROOT,
                    ROW,
                    duel.get(0) + ":" + duel.get(1),
                    result.wins(),
                    result.losses(),
                    result.draws(),
                    result.winRate(),
                    result.leftWinRate());
        }
        return 0;
    }

    private static List<Entrant> parse(String pairing) {
        List<String> names = List.of(pairing.split(":", -1));
        List<Entrant> entrants = names.stream()
                .flatMap(name -> Stream.of(Entrant.values())
                        .filter(entrant -> entrant.name().equalsIgnoreCase(name)))
                .toList();
        if (names.size() != 2 || entrants.size() != 2) {
            throw new InvalidInputException(InvalidInputException.quote(pairing)
                    + " is no pairing such as hard:medium. The entrants are " + List.of(Entrant.values()));
        }
        return entrants;
    }
}
