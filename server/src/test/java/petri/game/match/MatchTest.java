package petri.game.match;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.Seeds;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Game;
import petri.game.Phase;
import petri.game.Player;
import petri.game.command.DirectCommand;
import petri.game.command.Place;
import petri.game.command.Remove;
import petri.game.result.MatchOutcome;
import petri.game.sandbox.SandboxSettings;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.World;
import petri.life.rule.Rule;
import petri.pattern.catalogue.Catalogue;

/** The corners of the rules, with the clock and the generations driven by hand. */
class MatchTest {
    private static final int GENERATIONS = 100;
    private static final int GRACE = 5;
    private static final int PLAN_SECONDS = 30;

    private Game game = new Game(Checkpoint.initial(SandboxSettings.forRoom("", World.torus(3, 3)), BoardImage.EMPTY));

    @Test
    void theBoardLooksTheSameFromEveryHome() {
        Seeds.forEach(50, random -> {
            MatchSettings rules = rules(random.nextInt(2, 5), 1, 3);
            int share = random.nextInt(12, 200);
            World world =
                    rules.forRoom("", World.torus(share * rules.teams(), 64)).world();
            Rect first = rules.home(world, 1);
            assertThat(first.width()).isBetween(4L, share / 3L);
            assertThat(first.right()).isLessThan(share);
            for (int team = 2; team <= rules.teams(); team++) {
                assertThat(rules.home(world, team))
                        .isEqualTo(new Rect(first.x() + (team - 1) * share, 0, first.width(), 64));
            }
        });
    }

    @Test
    void anUnfairBoardIsRefused() {
        assertThatThrownBy(() -> rules(3, 1, 3).forRoom("", World.torus(100, 64)))
                .hasMessageContaining("multiple of the 3 teams");
        assertThatThrownBy(() -> rules(2, 1, 3).forRoom("", World.plane(Rule.LIFE)))
                .hasMessageContaining("torus");
    }

    /** Each digit is the team that attacks in a round, or 0 for a round without a point. */
    @ParameterizedTest
    @CsvSource({
        "2, 3, 11, 1",
        "2, 3, 122, 2",
        "2, 3, 100, 1",
        "2, 3, 120, 0",
        "2, 2, 12, 0",
        "3, 3, 123, 0",
        "4, 5, 4414, 4"
    })
    void aMatchEndsWhenNobodyCanCatchTheLeader(int teams, int rounds, String attackers, int winner) {
        start(rules(teams, 1, rounds));
        attackers.chars().forEach(attacker -> playRound(attacker - '0'));

        assertThat(match().status().phase()).isEqualTo(Phase.FINISHED);
        assertThat(requireNonNullElse(match().status().winner(), 0)).isEqualTo(winner);
        assertThat(match().state().results()).hasSize(attackers.length());
    }

    @Test
    void unspentCellsCarryIntoTheRoundButNotIntoTheNext() {
        start(rules(2, 1, 3));
        launchShip(1);
        pass(PLAN_SECONDS);
        step(50);
        assertThat(match().state().teams()).map(team -> (long) team.budget()).containsExactly(40L - 9 + 4, 40L + 4);
        step(50);
        pass(1);
        assertThat(match().state().teams()).map(team -> (long) team.budget()).containsExactly(40L, 40L);
    }

    @Test
    void aTeamForfeitsOnlyWithItsLastPlayerAndTheOthersPlayOn() {
        start(rules(3, 2, 3));
        playRound(1);
        leaveForGood("p1");
        assertThat(match().state().teams().get(0).forfeited()).isFalse();
        leaveForGood("p4");
        assertThat(match().state().teams().get(0).forfeited()).isTrue();

        playRound(0);
        playRound(3);
        assertThat(match().status().winner()).isEqualTo(3);
    }

    @Test
    void eachAbsenceGetsTheWholeGrace() {
        start(rules(2, 1, 3));
        for (int absence = 0; absence < 3; absence++) {
            game.apply(new Event.Left("p2"));
            pass(GRACE - 1);
            game.apply(new Event.Returned("p2"));
        }
        assertThat(match().status().phase()).isEqualTo(Phase.PLANNING);
    }

    @Test
    void nobodyForfeitsInAnEmptyRoom() {
        start(rules(2, 1, 3));
        game.apply(new Event.AllDisconnected());
        pass(2 * GRACE);
        assertThat(match().status().seats()).hasSize(2);
    }

    @Test
    void aResultAndItsSeatsLastUntilSomeoneIsKeptWaitingForARematch() {
        start(rules(2, 1, 1));
        playRound(2);
        leaveForGood("p2");
        assertThat(match().needsClock()).isFalse();

        send("p1", new Rematch());
        game.apply(new Event.AllDisconnected());
        game.apply(new Event.Returned("p1"));
        assertThat(match().needsClock()).isFalse();
        send("p1", new Rematch());
        pass(GRACE - 1);
        assertThat(match().status().winner()).isEqualTo(2);
        pass(1);
        assertThat(match().status().phase()).isEqualTo(Phase.WAITING);
        assertThat(match().colourForNewcomer()).isEqualTo(2);
    }

    @Test
    void aLostSeatComesBackAtOnceUnlessItsTeamHasForfeited() {
        start(rules(3, 2, 1));
        List.of("p1", "p2", "p5").forEach(this::leaveForGood);
        List.of("p1", "p2").forEach(player -> game.apply(new Event.Returned(player)));
        assertThat(match().status().seats()).map(Seats.Seat::player).containsExactly("p1", "p4", "p3", "p6");

        playRound(1);
        assertThat(game.roster().get("p2").colour()).isEqualTo(2);
    }

    @Test
    void aForfeitAfterATeammatesRemovalIsNoWin() {
        start(rules(2, 2, 3));
        game.apply(new Event.Accepted("p1", 9, new Remove("p2")));
        assertThat(match().status().phase()).isEqualTo(Phase.PLANNING);
        leaveForGood("p4");
        assertThat(match().status().ending().outcome()).isEqualTo(MatchOutcome.ANNULLED);
    }

    @Test
    void teamsThatForfeitTogetherLeaveNoResult() {
        start(rules(2, 1, 3));
        game.apply(new Event.Joined("p3", "Cy", Player.SPECTATOR, "p3"));
        game.apply(new Event.Left("p1"));
        leaveForGood("p2");
        assertThat(match().status().ending().outcome()).isEqualTo(MatchOutcome.ABANDONED);
    }

    @Test
    void onlyTheUntimedRoundsArePlannedWithoutAClock() {
        start(new MatchSettings(2, 1, 3, PLAN_SECONDS, GENERATIONS, 40, 8, 1, GRACE, 1));
        assertThat(match().needsClock()).isFalse();
        pass(2 * PLAN_SECONDS);
        assertThat(match().status().phase()).isEqualTo(Phase.PLANNING);
        assertThat(match().status().secondsLeft()).isNull();

        List.of("p1", "p2").forEach(player -> send(player, new Ready()));
        step(GENERATIONS);
        pass(1);
        assertThat(match().status().secondsLeft()).isEqualTo(PLAN_SECONDS);
    }

    @Test
    void anUntimedRoundHasItsWholeClockWhileAPersonWaits() {
        start(new MatchSettings(2, 1, 3, PLAN_SECONDS, GENERATIONS, 40, 8, 1, GRACE, 1));
        send("p1", new Ready());
        pass(PLAN_SECONDS - 1);
        send("p1", new Unready());
        assertThat(match().status().secondsLeft()).isNull();
        pass(PLAN_SECONDS);

        send("p1", new Ready());
        assertThat(match().needsClock()).isTrue();
        assertThat(match().status().secondsLeft()).isEqualTo(PLAN_SECONDS);
        pass(PLAN_SECONDS);
        assertThat(match().status().phase()).isEqualTo(Phase.RUNNING);
    }

    @Test
    void aCheckpointAtAnyPointChangesNothing() {
        Seeds.forEach(10, random -> {
            List<Runnable> script =
                    new ArrayList<>(List.of(() -> launchShip(1), () -> pass(PLAN_SECONDS - 1), () -> pass(1)));
            script.addAll(List.of(() -> step(30), () -> launchShip(2), () -> game.apply(new Event.Left("p2"))));
            script.addAll(List.of(() -> pass(2), () -> step(70), () -> pass(1), () -> pass(2)));
            start(rules(2, 1, 3));
            script.forEach(Runnable::run);
            Checkpoint.State unbroken = game.checkpoint().state();

            start(rules(2, 1, 3));
            for (Runnable action : script) {
                action.run();
                game = random.nextBoolean() ? new Game(game.checkpoint()) : game;
            }
            assertThat(game.checkpoint().state()).isEqualTo(unbroken);
            assertThat(match().status().phase()).isEqualTo(Phase.FINISHED);
        });
    }

    private static MatchSettings rules(int teams, int teamSize, int rounds) {
        return new MatchSettings(teams, teamSize, rounds, PLAN_SECONDS, GENERATIONS, 40, 8, 1, GRACE, 0);
    }

    private void start(MatchSettings rules) {
        game = new Game(Checkpoint.initial(rules.forRoom("", rules.defaultWorld()), BoardImage.EMPTY));
        while (match().colourForNewcomer() != Player.SPECTATOR) {
            String id = game.roster().nextId();
            game.apply(new Event.Joined(id, id, match().colourForNewcomer(), id));
        }
        match().status().seats().forEach(seat -> send(seat.player(), new Ready()));
    }

    private void playRound(int attacker) {
        assertThat(match().status().phase()).isEqualTo(Phase.PLANNING);
        if (attacker != 0) {
            launchShip(attacker);
        }
        pass(match().state().secondsLeft());
        step(GENERATIONS);
        pass(1);
    }

    private void launchShip(int team) {
        CellList ship = Catalogue.find("lwss").orElseThrow().cells();
        send(
                "p" + team,
                new Place(ship.shifted(match().status().homes().get(team - 1).x() + 10, 10 * team), CellList.EMPTY));
    }

    private void leaveForGood(String player) {
        game.apply(new Event.Left(player));
        pass(GRACE);
    }

    private void send(String id, DirectCommand command) {
        Player player = game.roster().get(id);
        game.checkCommand(player, false, command);
        game.checkEffect(player, command);
        game.apply(new Event.Accepted(id, player.lastId() + 1, command));
    }

    private void pass(int seconds) {
        IntStream.range(0, seconds).forEach(second -> game.apply(new Event.SecondPassed()));
    }

    private void step(int generations) {
        IntStream.range(0, generations).forEach(generation -> game.step(Integer.MAX_VALUE));
    }

    private Match match() {
        return (Match) game.mode();
    }
}
