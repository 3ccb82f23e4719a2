package petri.game.match;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import petri.game.GameState;
import petri.game.Player;
import petri.game.result.FinishedMatch;
import petri.game.result.MatchRecording;
import petri.game.result.MatchResult;
import petri.life.CellList;
import petri.life.World;

/** Notes the cells that a match makes public, so that it can be played again once the room's history has gone. */
final class Recorder {
    /** The cells that one recording holds. A match of the default size places fewer than a thousand. */
    private static final int MOST_CELLS = 100_000;
    /** A placement's own memory, in cells. */
    private static final int PLACEMENT_CELLS = 16;

    /**
     * What a checkpoint stores.
     *
     * @param number that of the current or last match; 0 if that has no recording, because format 1 stored its start
     * @param placements those of the round that is running
     * @param cutAt the generation of that round from which placements were left out
     * @param cells what the match has placed, with the cost of each placement
     */
    public record State(
            int number,
            List<MatchRecording.Round> rounds,
            List<MatchRecording.Placement> placements,
            @Nullable Integer cutAt,
            long cells) {
        static final State EMPTY = new State(0, List.of(), List.of(), null, 0);
    }

    private final GameState game;
    private final Homes homes;
    private final List<MatchRecording.Round> rounds;
    private final List<MatchRecording.Placement> placements;
    private int number;
    private @Nullable Integer cutAt;
    private long cells;
    private @Nullable FinishedMatch finished;

    Recorder(GameState game, Homes homes, State state) {
        this.game = game;
        this.homes = homes;
        number = state.number();
        rounds = new ArrayList<>(state.rounds());
        placements = new ArrayList<>(state.placements());
        cutAt = state.cutAt();
        cells = state.cells();
    }

    State state() {
        return new State(number, List.copyOf(rounds), List.copyOf(placements), cutAt, cells);
    }

    /** The number under which the current or last match is stored. */
    Optional<Integer> number() {
        return number == 0 ? Optional.empty() : Optional.of(number);
    }

    /** The last match, if it finished after the checkpoint that this game started from. */
    Optional<FinishedMatch> finished() {
        return Optional.ofNullable(finished);
    }

    void startMatch() {
        number++;
        cells = 0;
        finished = null;
    }

    void place(int generation, int colour, CellList placed) {
        if (placed.isEmpty()) {
            return;
        }
        cells += placed.size() + PLACEMENT_CELLS;
        if (cells <= MOST_CELLS) {
            placements.add(new MatchRecording.Placement(generation, colour, placed));
        } else if (cutAt == null) {
            cutAt = generation;
        }
    }

    void endRound(int generations, SortedMap<Integer, Long> scores, @Nullable Integer winner) {
        rounds.add(new MatchRecording.Round(
                List.copyOf(placements), requireNonNullElse(cutAt, generations), cutAt != null, scores, winner));
        placements.clear();
        cutAt = null;
    }

    /** Hands the recording over, so that no later checkpoint carries it. */
    void finish(Ending ending, @Nullable Integer winner, SortedMap<Integer, Long> wins) {
        if (number > 0) {
            List<MatchResult.Participant> players = new ArrayList<>();
            SortedMap<String, Integer> colourByKey = new TreeMap<>();
            for (Ending.Entry entry : ending.lineup()) {
                Optional<Player> player = game.roster().find(entry.player());
                players.add(new MatchResult.Participant(
                        entry.name(), entry.colour(), player.map(Player::bot).isPresent()));
                player.map(Player::keyHash).ifPresent(keyHash -> colourByKey.putIfAbsent(keyHash, entry.colour()));
            }
            players.sort(Comparator.comparingInt(MatchResult.Participant::colour));
            boolean rated = game.settings().mode().rated() && ending.outcome().isResult() && colourByKey.size() == 2;
            finished = new FinishedMatch(
                    new MatchResult(number, rated, ending.outcome(), winner, players, wins), recording(), colourByKey);
        }
        rounds.clear();
    }

    private MatchRecording recording() {
        World world = game.world();
        return new MatchRecording(
                world.width(),
                world.height(),
                world.rule().toString(),
                game.settings().rate(),
                homes.areas(),
                List.copyOf(rounds));
    }
}
