package petri.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.Api;
import petri.PetriProcess;
import petri.Seeds;
import petri.bot.Entrant;
import petri.game.match.MatchPreset;
import petri.game.match.MatchSettings;
import petri.game.match.MatchStatus;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;

class TournamentTest {
    @TempDir
    Path scratch;

    /** The referee throws if it refuses a move. */
    @Test
    void everyEntrantKeepsTheRulesOfAnyMatch() {
        Seeds.forEach(25, random -> {
            int teams = random.nextInt(2, 5);
            MatchSettings rules = new MatchSettings(
                    teams, 1, 1, 30, random.nextInt(1, 200), random.nextInt(1, 120), random.nextInt(60), 1, 60, 0);
            Rule rule =
                    Rule.parse(List.of("B3/S23", "B3/S23", "B36/S23", "B2/S").get(random.nextInt(4)));
            World world = new World(Topology.TORUS, teams * random.nextInt(12, 90), random.nextInt(3, 200), rule);
            List<Entrant> entrants = Stream.generate(() -> Entrant.values()[random.nextInt(Entrant.values().length)])
                    .limit(teams)
                    .toList();
            MatchStatus played = new HeadlessMatch(rules.forRoom("", world), entrants, random.nextLong()).play();
            assertThat(played.elapsed()).isEqualTo(rules.generations());
        });
    }

    @ParameterizedTest
    @CsvSource({"0, 10, 0.0% (0-28)", "50, 100, 50.0% (40-60)", "200, 200, 100.0% (98-100)", "0, 0, -"})
    void aShareShowsWilsonsInterval(int count, int total, String shown) {
        assertThat(new Proportion(count, total)).hasToString(shown);
    }

    @Test
    void theCommandPrintsWhatTheSeedDecidesOnAnyNumberOfThreads() throws InterruptedException {
        PairingResult result = GoalsTest.play(MatchPreset.BALANCED, Entrant.MEDIUM, Entrant.HEAPS, 6);
        try (PetriProcess run =
                tournament("Medium:baselines", "--matches=6", "--jobs=5", "--settings={\"preset\":\"balanced\"}")) {
            assertThat(run.exitCode()).as(run.err()).isZero();
            assertThat(run.out().lines()).hasSize(1 + Entrant.BASELINES.size());
            assertThat(run.out().replaceAll(" +", " "))
                    .contains("medium:heaps %d %d %d %s %s %s of %d"
                            .formatted(
                                    result.wins(),
                                    result.losses(),
                                    result.draws(),
                                    result.winRate(),
                                    result.leftWinRate(),
                                    result.roundWinRate(),
                                    result.rounds()));
        }
    }

    @Test
    void theCommandNamesTheEntrantsWhenItDoesNotKnowOne() {
        try (PetriProcess run = tournament("hard:clever", "--bot=mine=true")) {
            assertThat(run.exitCode()).isEqualTo(1);
            assertThat(run.err()).contains("hard:clever", "mine, easy, medium, hard, expert, soup, heaps, blocks");
        }
    }

    @Test
    void anOutsideBotPlaysFromBothHomes() {
        try (PetriProcess run = tournament(
                "--bot=lancer=node --experimental-websocket ../docs/examples/bot.mjs",
                "lancer:acorns",
                "--matches=2",
                // The budget buys no acorn, and the trickle buys ships.
                "--settings={\"rounds\":1,\"budget\":6,\"trickle\":10,\"rate\":200}")) {
            assertThat(run.exitCode()).as(run.err()).isZero();
            assertThat(run.out().replaceAll(" +", " ")).contains("lancer:acorns 2 0 0 100.0% (34-100) 50.0%");
        }
    }

    @Test
    void anOutsideBotThatFailsEndsTheTournamentWithItsOutputAndLeavesNoProcess() throws IOException {
        Path pidFile = scratch.resolve("pid");
        try (PetriProcess run = tournament(
                "--bot=stays=sleep 100 & echo $! > '%s'; node --experimental-websocket ../docs/examples/bot.mjs"
                        .formatted(pidFile),
                "--bot=printf 'no \\033luck'; exit 3; :",
                "stays:outside",
                "--matches=1")) {
            assertThat(run.exitCode()).isEqualTo(1);
            assertThat(run.err())
                    .endsWith(
                            "petri: The bot outside left before the match was over: it exited with status 3. Its output ends: no  luck\n");
            long pid = Long.parseLong(Files.readString(pidFile).strip());
            // A killed process whose parent has gone may stay listed, but without a command.
            Api.eventually(() -> assertThat(
                            ProcessHandle.of(pid).flatMap(left -> left.info().command()))
                    .isEmpty());
        }
    }

    private PetriProcess tournament(String... arguments) {
        return new PetriProcess(
                scratch,
                Stream.concat(Stream.of("tournament"), Stream.of(arguments)).toArray(String[]::new));
    }
}
