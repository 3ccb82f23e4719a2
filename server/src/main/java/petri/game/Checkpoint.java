package petri.game;

import java.util.List;
import petri.life.BoardImage;

/** All of a game at one point, unchanging. With the events after it, it reproduces the room. */
public record Checkpoint(State state, BoardImage board) {
    public record State(
            Settings settings,
            Moment moment,
            int stepsLeft,
            Roster.State roster,
            Timeline.State timeline,
            Mode.State mode) {}

    /** A room that nobody has joined yet. */
    public static Checkpoint initial(Settings settings, BoardImage board) {
        return new Checkpoint(
                new State(
                        settings,
                        Moment.START,
                        0,
                        new Roster.State(List.of(), 0),
                        new Timeline.State(1, List.of(), List.of()),
                        settings.mode().initialState()),
                board);
    }
}
