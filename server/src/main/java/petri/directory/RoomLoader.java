package petri.directory;

import java.util.concurrent.Semaphore;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Game;
import petri.journal.CheckpointSchedule;
import petri.journal.History;
import petri.journal.Replay;
import petri.journal.RoomStore;
import petri.limits.BoardMemory;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.room.RoomFactory;
import petri.runtime.Bulkhead;

/** Makes a stored room live again, under a new epoch. */
public final class RoomLoader {
    private final RoomStore store;
    private final History history;
    private final BoardMemory memory;
    private final RoomFactory factory;
    private final Limits limits;
    private final Semaphore places;

    /** A plane's memory is known only once it has been replayed, so only a few are at a time. */
    private final Bulkhead planes = new Bulkhead(2, "The server is busy waking other rooms");

    public RoomLoader(RoomStore store, History history, BoardMemory memory, RoomFactory factory, Limits limits) {
        this.store = store;
        this.history = history;
        this.memory = memory;
        this.factory = factory;
        this.limits = limits;
        this.places = new Semaphore(limits.get(Limit.LIVE_ROOMS));
    }

    /** How many more rooms may be live. */
    public int freePlaces() {
        return places.availablePermits();
    }

    /** The room has no thread yet. Nothing is written unless all of it could be read. */
    public LocalRoom load(String id) {
        RoomStore.StoredRoom seen = store.get(id);
        Refusal.unless(
                places.tryAcquire(),
                ErrorCode.SERVER_FULL,
                "The server has its " + limits.get(Limit.LIVE_ROOMS) + " live rooms (--max-live-rooms)");
        try {
            LocalRoom room =
                    seen.summary().settings().world().bounded() ? replay(seen) : planes.run(() -> replay(seen));
            return room.endingWith(places::release);
        } catch (RuntimeException | Error e) {
            places.release();
            throw e;
        }
    }

    private LocalRoom replay(RoomStore.StoredRoom seen) {
        BoardMemory.Share share = memory.reserve(seen.summary().settings().world());
        try {
            Replay replay = history.fromNewestCheckpoint(seen);
            Game game = replay.game();
            CheckpointSchedule checkpoints = new CheckpointSchedule(game, limits);
            replay.advanceTo(seen.moment(), checkpoints::count);
            share.require(game.board().tileCount());
            Refusal.unless(store.claim(seen), ErrorCode.RESTARTING, "The room is changing hands");
            RoomStore.StoredRoom claimed = new RoomStore.StoredRoom(
                    seen.id(), seen.hostTokenHash(), seen.epoch() + 1, seen.position(), seen.summary());
            return new LocalRoom(factory.create(claimed, game, checkpoints, share)).endingWith(share::release);
        } catch (RuntimeException | Error e) {
            share.release();
            throw e;
        }
    }
}
