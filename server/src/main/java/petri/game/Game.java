package petri.game;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.Colours;

/** The whole state of a room. It changes only through {@link #apply} and {@link #step}. One thread may use it. */
public final class Game {
    private final Stage stage;
    private final Roster roster;
    private final @Nullable Match match;
    private Settings settings;
    private int stepsLeft;

    public Game(Checkpoint checkpoint) {
        Checkpoint.State state = checkpoint.state();
        settings = state.settings();
        stepsLeft = state.stepsLeft();
        stage = new Stage(settings.world(), checkpoint);
        roster = new Roster(state.roster());
        match = state.match() == null
                ? null
                : new Match(requireNonNull(settings.match()), state.match(), stage, roster);
    }

    public Checkpoint checkpoint() {
        Match.State matchState = match == null ? null : match.state();
        return new Checkpoint(
                new Checkpoint.State(settings, moment(), stepsLeft, roster.state(), timeline(), matchState),
                stage.board.image());
    }

    public Settings settings() {
        return settings;
    }

    /** The public board. Plans are kept in the match until their reveal, so anyone may see all of this. */
    public Board board() {
        return stage.board;
    }

    public Moment moment() {
        return stage.moment();
    }

    public long generation() {
        return stage.generation();
    }

    public Timeline.State timeline() {
        return stage.timeline.state();
    }

    public Roster roster() {
        return roster;
    }

    public Optional<Match> match() {
        return Optional.ofNullable(match);
    }

    /** Whether generations should pass at the room's rate. */
    public boolean isRunning() {
        return match == null ? settings.running() : match.phase() == Phase.RUNNING;
    }

    /** Whether a {@code step} command is under way. */
    public boolean isStepping() {
        return stepsLeft > 0;
    }

    /** Whether anything counts {@link Event.SecondPassed}. */
    public boolean needsClock() {
        return match != null && match.needsClock();
    }

    /** The colour for a newcomer who wants to play; a spectator's if a match has no seat. */
    public int colourForNewcomer() {
        return match == null ? roster.leastUsedColour() : match.teamForNewcomer();
    }

    /** Advances one generation, unless a plane would need more than {@code tileLimit} tiles. */
    public boolean step(int tileLimit) {
        if (!stage.step(tileLimit)) {
            return false;
        }
        stepsLeft = Math.max(0, stepsLeft - 1);
        if (match != null) {
            match.afterGeneration();
        }
        return true;
    }

    public void apply(Event event) {
        if (event instanceof Event.Accepted accepted) {
            Player player = roster.get(accepted.player()).afterAccepted(accepted.id());
            roster.noteDecided(player);
            perform(player, accepted.command());
        } else if (event instanceof Event.Refused refused) {
            roster.noteDecided(roster.get(refused.player()).afterRefused(refused.id(), refused.code()));
        } else if (event instanceof Event.Joined joined) {
            roster.add(new Player(
                    joined.player(), joined.name(), joined.colour(), joined.tokenHash(), null, true, 0, List.of()));
        } else if (event instanceof Event.Returned returned) {
            roster.setConnected(returned.player(), true);
        } else if (event instanceof Event.Left left) {
            roster.setConnected(left.player(), false);
        } else if (event instanceof Event.Reopened) {
            roster.all().filter(Player::connected).toList().forEach(player -> roster.setConnected(player.id(), false));
        } else if (event instanceof Event.Halted) {
            pause();
        }
        if (match != null) {
            match.after(event);
        }
    }

    private void perform(Player player, Command command) {
        if (command instanceof Command.Edit edit) {
            if (match == null) {
                edit(player, edit);
            }
        } else if (command instanceof Command.Run) {
            settings = settings.withPace(settings.rate(), true);
        } else if (command instanceof Command.Pause) {
            pause();
        } else if (command instanceof Command.Step step) {
            stepsLeft = step.generations();
        } else if (command instanceof Command.Speed speed) {
            settings = settings.withPace(speed.rate(), settings.running());
        } else if (command instanceof Command.Profile profile) {
            roster.setProfile(
                    player.id(),
                    requireNonNullElse(profile.name(), player.name()),
                    requireNonNullElse(profile.colour(), player.colour()));
        } else if (command instanceof Command.Configure change) {
            settings = settings.with(change);
        } else if (command instanceof Command.Remove remove) {
            roster.remove(remove.player());
        }
    }

    private void edit(Player player, Command.Edit edit) {
        int own = player.colour();
        stage.edit(actionOf(edit), player.name(), board -> {
            if (edit instanceof Command.Toggle toggle) {
                board.set(
                        toggle.x(), toggle.y(), board.get(toggle.x(), toggle.y()) == Colours.DEAD ? own : Colours.DEAD);
            } else if (edit instanceof Command.Place place) {
                place.erase().forEach((x, y, colour) -> board.set(x, y, Colours.DEAD));
                place.cells().forEach((x, y, colour) -> board.set(x, y, colour == 0 ? own : colour));
            } else if (edit instanceof Command.Scatter scatter) {
                Scatterer.scatter(board, scatter, own);
            } else {
                board.load(edit instanceof Command.Load load ? load.board() : BoardImage.EMPTY);
            }
        });
    }

    public static Timeline.Action actionOf(Command.Edit edit) {
        if (edit instanceof Command.Clear) {
            return Timeline.Action.CLEAR;
        }
        if (edit instanceof Command.Scatter) {
            return Timeline.Action.SCATTER;
        }
        return edit instanceof Command.Load ? Timeline.Action.RESTORE : Timeline.Action.PLACE;
    }

    private void pause() {
        settings = settings.withPace(settings.rate(), false);
        stepsLeft = 0;
    }
}
