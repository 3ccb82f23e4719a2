package petri.game;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import petri.life.Board;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.Tile;
import petri.life.World;

/** Decides whether a command may happen. It changes nothing, and throws the {@link Refusal} that says why not. */
public final class Referee {
    private final Game game;

    public Referee(Game game) {
        this.game = game;
    }

    public void check(Player player, boolean host, Command command) {
        checkRights(player, host, command);
        if (command instanceof Command.Remove remove) {
            Refusal.unless(game.roster().find(remove.player()).isPresent(), Cause.NOT_FOUND, "There is no such player");
            Refusal.unless(!remove.player().equals(player.id()), Cause.FORBIDDEN, "The host cannot remove themselves");
        }
        game.match()
                .ifPresentOrElse(
                        match -> new MatchReferee(match, game.board()).check(player, command),
                        () -> checkSandbox(player, command));
    }

    /** The most tiles that a plane can have after a command. */
    public long tilesAfter(Command command) {
        Board board = game.board();
        if (command instanceof Command.Scatter scatter && scatter.area() != null) {
            Rect area = scatter.area();
            return board.tileCount() + (area.width() / Tile.SIDE + 2) * (area.height() / Tile.SIDE + 2);
        }
        if (command instanceof Command.Load load) {
            return load.board().parts().size();
        }
        Set<Long> added = new HashSet<>();
        placedBy(command).forEach((x, y, colour) -> {
            if (board.tileAt(Tile.index(x), Tile.index(y)).isEmpty()) {
                added.add(Tile.key(Tile.index(x), Tile.index(y)));
            }
        });
        return added.isEmpty() ? 0 : board.tileCount() + added.size();
    }

    /** The cells that a command may bring to life one by one. */
    public static CellList placedBy(Command command) {
        if (command instanceof Command.Toggle toggle) {
            return CellList.of(toggle.x(), toggle.y());
        }
        return command instanceof Command.Place place ? place.cells() : CellList.EMPTY;
    }

    private void checkRights(Player player, boolean host, Command command) {
        Settings settings = game.settings();
        if (command instanceof Command.Hosting) {
            Refusal.unless(host, Cause.FORBIDDEN, "Only the host can do that");
        }
        if (command instanceof Command.Control && !host) {
            Refusal.unless(!player.spectates(), Cause.FORBIDDEN, "Spectators cannot control the room");
            Refusal.unless(settings.controls() == Access.EVERYONE, Cause.FORBIDDEN, "The host keeps the controls");
        }
        if (command instanceof Command.Edit) {
            Refusal.unless(!player.spectates(), Cause.FORBIDDEN, "Spectators cannot change the board");
            Refusal.unless(
                    host || settings.drawing() == Access.EVERYONE, Cause.FORBIDDEN, "The host has locked drawing");
        }
    }

    private void checkSandbox(Player player, Command command) {
        boolean forMatches = command instanceof Command.Ready
                || command instanceof Command.Rematch
                || command instanceof Command.AddBot;
        Refusal.unless(!forMatches, Cause.WRONG_PHASE, "This room is a sandbox, not a match");
        if (command instanceof Command.Edit || command instanceof Command.Step || command instanceof Command.Run) {
            Refusal.unless(!game.isStepping(), Cause.BUSY, "The room is stepping; wait for it, or pause");
        }
        if (command instanceof Command.Step) {
            Refusal.unless(!game.isRunning(), Cause.NOT_PAUSED, "Pause the room to step it");
        } else if (command instanceof Command.Profile profile && profile.colour() != null) {
            Refusal.unless(!player.spectates(), Cause.FORBIDDEN, "Spectators have no colour");
        } else if (command instanceof Command.Scatter scatter) {
            checkArea(scatter.area());
        } else if (command instanceof Command.Place place) {
            place.erase().forEach((x, y, colour) -> checkPosition(x, y));
        }
        placedBy(command).forEach((x, y, colour) -> checkPosition(x, y));
    }

    private void checkArea(@Nullable Rect area) {
        World world = game.board().world();
        if (area == null) {
            Refusal.unless(world.bounded(), Cause.BAD_MESSAGE, "On a plane, a scatter needs x, y, width and height");
            return;
        }
        checkPosition(area.x(), area.y());
        checkPosition(area.right() - 1, area.bottom() - 1);
        boolean fits = area.width() <= world.area().width()
                && area.height() <= world.area().height();
        Refusal.unless(fits, Cause.OUT_OF_BOUNDS, "The rectangle is larger than the board");
    }

    private void checkPosition(long x, long y) {
        World world = game.board().world();
        if (!world.accepts(x, y)) {
            String board = world.bounded()
                    ? "the " + world.width() + "x" + world.height() + " board"
                    : "the plane's reach of 2^30";
            throw new Refusal(Cause.OUT_OF_BOUNDS, "The cell " + x + "," + y + " is outside " + board);
        }
    }
}
