package petri.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import petri.bot.Entrant;
import petri.bot.Position;
import petri.error.Refusal;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Game;
import petri.game.Phase;
import petri.game.command.DirectCommand;
import petri.game.command.Place;
import petri.game.match.Match;
import petri.game.match.MatchSettings;
import petri.game.match.MatchStatus;
import petri.game.match.Ready;
import petri.game.settings.Settings;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.CellList;

/** A match with no room, sockets or clock. The rules, the referee and what each side may see are the real ones. */
final class HeadlessMatch {
    private final Game game;
    private final Match match;
    private final List<HeadlessPlayer> players = new ArrayList<>();
    private long lastCommandId;

    /** The entrants take the teams in order. */
    HeadlessMatch(Settings settings, List<Entrant> entrants, long seed) {
        game = new Game(Checkpoint.initial(settings, BoardImage.EMPTY));
        match = (Match) game.mode();
        SplittableRandom seeds = new SplittableRandom(seed);
        for (Entrant entrant : entrants) {
            HeadlessPlayer player = new HeadlessPlayer(entrant, new Random(seeds.nextLong()));
            game.apply(new Event.Joined(player.id, entrant.toString(), player.colour, player.id));
            players.add(player);
        }
    }

    /** Plays to the end. A move against the rules throws its {@link Refusal}. */
    MatchStatus play() {
        while (phase() != Phase.FINISHED) {
            switch (phase()) {
                case WAITING -> players.forEach(player -> player.send(new Ready()));
                case PLANNING -> players.forEach(HeadlessPlayer::placeOpening);
                case RUNNING -> playGeneration();
                default -> game.apply(new Event.SecondPassed());
            }
        }
        return match.status();
    }

    private Phase phase() {
        return match.phase().orElseThrow();
    }

    private void playGeneration() {
        // All look before any moves, so that the order of the seats gives no edge.
        players.stream().filter(player -> player.isAt(0)).forEach(HeadlessPlayer::think);
        players.stream()
                .filter(player -> player.isAt(Position.DELAY_GENERATIONS))
                .forEach(HeadlessPlayer::move);
        game.step(Integer.MAX_VALUE);
    }

    private final class HeadlessPlayer {
        private final String id = game.roster().nextId();
        private final int colour = match.colourForNewcomer();
        private final Entrant entrant;
        private final Random random;
        private CellList chosen = CellList.EMPTY;

        HeadlessPlayer(Entrant entrant, Random random) {
            this.entrant = entrant;
            this.random = random;
        }

        void placeOpening() {
            think();
            move();
            send(new Ready());
        }

        boolean isAt(int generationOfInterval) {
            return match.elapsed() % entrant.intervalGenerations() == generationOfInterval;
        }

        void think() {
            Board board = game.board();
            MatchSettings rules = (MatchSettings) game.settings().mode();
            Position position =
                    new Position(board.world(), rules, colour, match.status(), match.plan(colour), board.image());
            chosen = entrant.choose(position, random, () -> false);
        }

        void move() {
            if (!chosen.isEmpty()) {
                send(new Place(chosen, CellList.EMPTY));
            }
        }

        void send(DirectCommand command) {
            game.checkCommand(game.roster().get(id), false, command);
            game.checkEffect(game.roster().get(id), command);
            game.apply(new Event.Accepted(id, ++lastCommandId, command));
        }
    }
}
