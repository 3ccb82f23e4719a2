package petri.game.settings;

import petri.error.InvalidInputException;
import petri.life.World;

/** The request for a new room, from which a mode reads its settings. A wrong value is refused by name. */
public interface SettingsInput {
    int integer(String field, int min, int max, int fallback);

    <E extends Enum<E>> E choice(String field, E fallback);

    /** The board that the request asks for, with the fallback's values for what it leaves out. */
    World world(World fallback);

    /** Reads a field that holds a whole document, such as a puzzle, or the id of one. Only a request to a server can. */
    default <T> T document(String field, Class<T> type) {
        throw new InvalidInputException("\"" + field + "\" cannot be given here");
    }
}
