package petri.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import petri.life.BoardImage;

/** All of a game at one point, unchanging. With the events after it, it reproduces the room. */
public record Checkpoint(State state, BoardImage board) {
    public record State(
            Settings settings,
            Moment moment,
            int stepsLeft,
            Roster.State roster,
            Timeline.State timeline,
            Match.@Nullable State match) {}

    /** A room that nobody has joined yet. */
    public static Checkpoint initial(Settings settings, BoardImage board) {
        MatchRules rules = settings.match();
        return new Checkpoint(
                new State(
                        settings,
                        Moment.START,
                        0,
                        new Roster.State(List.of(), 0),
                        new Timeline.State(1, List.of(), List.of()),
                        rules == null ? null : Match.State.initial(rules)),
                board);
    }
}
