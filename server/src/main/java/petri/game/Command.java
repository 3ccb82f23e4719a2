package petri.game;

import org.jspecify.annotations.Nullable;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.life.Rect;

/** What a player asks of a room. */
public sealed interface Command {
    /** Changes cells. */
    sealed interface Edit extends Command {}

    /** Falls under the room's {@code controls} setting. */
    sealed interface Control extends Command {}

    /** Only the host may send it. */
    sealed interface Hosting extends Command {}

    record Toggle(int x, int y) implements Edit {}

    record Place(CellList cells, CellList erase) implements Edit {}

    /** Becomes a {@link Place} once its upload has been fetched. */
    record Stamp(String handle, int x, int y, boolean flip, int turns) implements Edit {}

    record Clear() implements Edit, Control {}

    /** The room chooses the seed, and whatever a client gives is ignored. */
    record Scatter(double percent, @Nullable Rect area, long seed) implements Edit, Control {}

    /** Becomes a {@link Load} once its moment has been replayed, so that the journal never depends on older history. */
    record Restore(Moment moment) implements Edit, Control {}

    record Load(BoardImage board) implements Edit, Control {}

    record Run() implements Control {}

    record Pause() implements Control {}

    record Step(int generations) implements Control {}

    record Speed(double rate) implements Control {}

    record Profile(@Nullable String name, @Nullable Integer colour) implements Command {}

    record Ready() implements Command {}

    record Rematch() implements Command {}

    record Configure(
            @Nullable String name,
            @Nullable Boolean listed,
            @Nullable Access controls,
            @Nullable Access drawing,
            @Nullable Boolean closed,
            @Nullable Boolean follow)
            implements Hosting {}

    record Remove(String player) implements Hosting {}

    record AddBot(BotLevel level) implements Hosting {}
}
