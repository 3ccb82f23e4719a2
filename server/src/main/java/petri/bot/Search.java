package petri.bot;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import petri.life.CellList;
import petri.life.World;

/**
 * Plays out several ideas on a copy of the board and places the best, again and again. Its effort is counted in
 * generations and not in time, so it plays alike on every machine.
 */
final class Search implements Strategy {
    private static final List<Tactic> TACTICS =
            List.of(Aiming::shot, RandomTactics::rPentomino, RandomTactics::spoiler);
    private static final int OPENING_MOVES = 8;
    private static final int REPLY_MOVES = 2;
    private static final int IDEAS_A_MOVE = 6;
    /** A larger board would take too long to play out. */
    private static final int MOST_TILES = 16;
    /** It saves no more cells than this for a better moment. */
    private static final int MOST_SAVED = 24;

    private final Strategy fallback;

    /** The fallback spends what the search leaves over. */
    Search(Strategy fallback) {
        this.fallback = fallback;
    }

    @Override
    public void play(MoveBuilder turn, Random random) {
        World world = turn.board().world();
        if (world.tileColumns() * world.tileRows() <= MOST_TILES) {
            search(turn, random);
        }
        if (turn.budget() > MOST_SAVED) {
            fallback.play(turn, random);
        }
    }

    private static void search(MoveBuilder turn, Random random) {
        Forecast forecast = new Forecast(turn);
        long outlook = forecast.worth(CellList.EMPTY);
        for (int move = 0; move < (turn.isOpening() ? OPENING_MOVES : REPLY_MOVES); move++) {
            CellList best = CellList.EMPTY;
            for (CellList idea : ideas(turn, random)) {
                long worth = forecast.worth(idea);
                if (worth > outlook) {
                    best = idea;
                    outlook = worth;
                }
            }
            if (best.isEmpty()) {
                return;
            }
            turn.place(best);
        }
    }

    private static List<CellList> ideas(MoveBuilder turn, Random random) {
        return Stream.generate(() -> RandomTactics.pick(TACTICS, random).propose(turn, random))
                .limit(Tactic.TRIES)
                .filter(turn::allows)
                .limit(IDEAS_A_MOVE)
                .toList();
    }
}
