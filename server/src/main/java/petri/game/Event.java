package petri.game;

/** Something that happened to a room. Events are already decided, so replaying them depends on no limit or flag. */
public sealed interface Event {
    /** A new player. Colour 0 is a spectator's. */
    record Joined(String player, String name, int colour, String tokenHash) implements Event {}

    record Returned(String player) implements Event {}

    record Left(String player) implements Event {}

    record Accepted(String player, long id, Command command) implements Event {}

    record Refused(String player, long id, Cause code) implements Event {}

    /** A second of a match's clock, which stands still while the room is not loaded. */
    record SecondPassed() implements Event {}

    /** A plane could not grow, and paused. */
    record Halted() implements Event {}

    /** The room was loaded, so nobody is connected. */
    record Reopened() implements Event {}
}
