package petri.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import petri.game.Checkpoint;
import petri.game.Command;
import petri.game.Event;
import petri.game.Game;
import petri.game.Match;
import petri.game.Phase;
import petri.game.Referee;
import petri.game.Settings;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.protocol.ServerMessage.MatchState;
import petri.protocol.ServerMessage.Plan;

/** A match with no room, sockets or clock. The rules, the referee and what each side may see are the real ones. */
final class HeadlessMatch {
    private final Game game;
    private final Match match;
    private final List<Side> sides = new ArrayList<>();
    private long commands;

    /** The entrants take the teams in order. */
    HeadlessMatch(Settings settings, List<Entrant> entrants, long seed) {
        game = new Game(Checkpoint.initial(settings, BoardImage.EMPTY));
        match = game.match().orElseThrow();
        SplittableRandom seeds = new SplittableRandom(seed);
        for (Entrant entrant : entrants) {
            Side side = new Side(entrant.strategy(), new Random(seeds.nextLong()));
            game.apply(new Event.Joined(side.id, entrant.toString(), side.colour, side.id));
            sides.add(side);
        }
    }

    /** Plays to the end. A move against the rules throws its {@link Refusal}. */
    Match play() {
        while (match.phase() != Phase.FINISHED) {
            switch (match.phase()) {
                case WAITING -> sides.forEach(side -> side.send(new Command.Ready()));
                case PLANNING -> sides.forEach(Side::open);
                case RUNNING -> playGeneration();
                default -> game.apply(new Event.SecondPassed());
            }
        }
        return match;
    }

    private void playGeneration() {
        if (match.elapsed() % Turn.INTERVAL == 0) {
            sides.forEach(Side::think);
        } else if (match.elapsed() % Turn.INTERVAL == Turn.LEAD) {
            sides.forEach(Side::move);
        }
        game.step(Integer.MAX_VALUE);
    }

    private final class Side {
        private final String id = game.roster().nextId();
        private final int colour = game.colourForNewcomer();
        private final Strategy strategy;
        private final Random random;
        private CellList chosen = CellList.EMPTY;

        Side(Strategy strategy, Random random) {
            this.strategy = strategy;
            this.random = random;
        }

        void open() {
            think();
            move();
            send(new Command.Ready());
        }

        void think() {
            Board board = game.board();
            Plan plan = Plan.of(match.team(colour));
            chosen = new Turn(board.world(), match.rules(), colour, MatchState.of(match), plan, board.image())
                    .play(strategy, random);
        }

        void move() {
            if (!chosen.isEmpty()) {
                send(new Command.Place(chosen, CellList.EMPTY));
            }
        }

        void send(Command command) {
            new Referee(game).check(game.roster().get(id), false, command);
            game.apply(new Event.Accepted(id, ++commands, command));
        }
    }
}
