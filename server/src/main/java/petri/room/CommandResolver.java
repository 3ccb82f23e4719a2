package petri.room;

import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import petri.game.Moment;
import petri.game.command.Command;
import petri.game.command.Effect;
import petri.journal.History;
import petri.journal.RoomStore;
import petri.life.BoardImage;
import petri.life.TiledCells;
import petri.life.World;

/** Turns a room's commands into effects, with seeds, past boards and uploads. */
final class CommandResolver implements Command.Sources {
    private final String roomId;
    private final World world;
    private final RoomStore store;
    private final History history;
    private final Random random;
    private final Executor workers;

    CommandResolver(String roomId, World world, RoomStore store, History history, Random random, Executor workers) {
        this.roomId = roomId;
        this.world = world;
        this.store = store;
        this.history = history;
        this.random = random;
        this.workers = workers;
    }

    Effect resolve(Command command) {
        return command.resolve(world, this);
    }

    /** For a command that reads the store. */
    CompletableFuture<Effect> resolveOnWorker(Command command) {
        // In this form a full queue fails the future, where supplyAsync would throw.
        return CompletableFuture.completedFuture(command).thenApplyAsync(this::resolve, workers);
    }

    @Override
    public long newSeed() {
        return random.nextLong();
    }

    @Override
    public BoardImage boardAt(Moment moment) {
        return history.read(
                store.get(roomId), moment, replay -> replay.game().board().image());
    }

    @Override
    public TiledCells upload(String handle) {
        return store.getUpload(handle);
    }
}
