package petri.simulation;

import petri.client.Replica;
import petri.game.Event;
import petri.game.Game;
import petri.game.command.Command;
import petri.game.settings.Settings;
import petri.life.CellList;

/** A room of one mode, and what its players may think of doing. */
interface Scenario {
    CellList GLIDER = CellList.of(1, 0, 2, 1, 0, 2, 1, 2, 2, 2);

    Settings settings();

    int players();

    /** A command that may well be refused. */
    Command anyCommand(Replica sender);

    /** Checks that a client which has caught up knows what this mode tells it. */
    default void checkReplica(Replica replica, Game expected) {}

    /** Applies one event of the journal to the game that plays the room from its start. */
    default void apply(Event event, Game game) {
        game.apply(event);
    }

    /** Notes what is special to this mode in one event of the journal, which has just been applied. */
    void noteEvent(Event event, Game game);
}
