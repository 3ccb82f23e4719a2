package petri.game;

import petri.life.Board;
import petri.life.Colours;
import petri.life.Rect;
import petri.life.World;

/** Enforces a match's phases, seats, homes and budgets. */
final class MatchReferee {
    private static final int PLANNED_IN_FULL = 20_000;

    private final Match match;
    private final Board board;
    private final Phase phase;

    MatchReferee(Match match, Board board) {
        this.match = match;
        this.board = board;
        this.phase = match.phase();
    }

    void check(Player player, Command command) {
        if (command instanceof Command.Speed) {
            Refusal.unless(!phase.isInPlay(), Cause.WRONG_PHASE, "The speed is fixed while a match is being played");
        } else if (command instanceof Command.Control) {
            throw new Refusal(Cause.WRONG_PHASE, "A match runs by itself; fork the room afterwards to experiment");
        } else if (command instanceof Command.Edit) {
            checkEdit(match.team(player.colour()), command);
        } else if (command instanceof Command.Configure change) {
            MatchRules.requireOpenDrawing(change);
        } else if (command instanceof Command.Ready) {
            requireSeat(player);
            Refusal.unless(
                    phase == Phase.WAITING || phase == Phase.PLANNING,
                    Cause.WRONG_PHASE,
                    "There is nothing to be ready for now");
        } else if (command instanceof Command.Rematch) {
            requireSeat(player);
            Refusal.unless(phase == Phase.FINISHED, Cause.WRONG_PHASE, "The match has not finished");
        } else if (command instanceof Command.AddBot) {
            Refusal.unless(phase == Phase.WAITING, Cause.WRONG_PHASE, "A bot can join only before the match starts");
            Refusal.unless(match.teamForNewcomer() != Player.SPECTATOR, Cause.NO_SEAT, "Every seat is taken");
        } else if (command instanceof Command.Profile profile
                && profile.colour() != null
                && profile.colour() != player.colour()) {
            int team = profile.colour();
            Refusal.unless(phase == Phase.WAITING, Cause.WRONG_PHASE, "Teams can change only before the match starts");
            boolean free = team <= match.rules().teams()
                    && match.seats().taken(team) < match.rules().teamSize();
            Refusal.unless(free, Cause.NO_SEAT, "That team has no free seat");
        }
    }

    private void checkEdit(Team team, Command command) {
        Refusal.unless(
                phase == Phase.PLANNING || phase == Phase.RUNNING,
                Cause.WRONG_PHASE,
                "Cells can be placed only during a round");
        World world = board.world();
        Rect home = match.home(team.colour());
        Referee.placedBy(command).forEach((x, y, colour) -> {
            Refusal.unless(
                    home.contains(world.wrapX(x), world.wrapY(y)),
                    Cause.OUTSIDE_HOME,
                    "Cells must be inside your own home");
            Refusal.unless(board.get(x, y) == Colours.DEAD, Cause.OCCUPIED, "A cell there is alive already");
        });
        if (phase == Phase.RUNNING && command instanceof Command.Place place) {
            Refusal.unless(place.erase().isEmpty(), Cause.WRONG_PHASE, "Cells cannot be erased while the round runs");
        }
        // A huge stamp is priced by its size, to spare the room from building a plan of it.
        int placed = Referee.placedBy(command).size();
        boolean hopeless = placed > team.plan().size() + team.budget() + PLANNED_IN_FULL;
        int cost = hopeless
                ? placed
                : team.planAfter(command, world).size() - team.plan().size();
        Refusal.unless(
                cost <= team.budget(),
                Cause.OVER_BUDGET,
                "That costs " + cost + " cells, and your team has " + team.budget());
    }

    private static void requireSeat(Player player) {
        Refusal.unless(!player.spectates(), Cause.FORBIDDEN, "Spectators have no seat in the match");
    }
}
