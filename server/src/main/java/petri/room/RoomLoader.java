package petri.room;

import java.util.concurrent.Semaphore;
import petri.game.Cause;
import petri.game.Game;
import petri.game.Refusal;

/** Brings a stored room back to life, under a new epoch. */
public final class RoomLoader {
    private final Services services;
    private final Semaphore places;
    /** A plane's memory is known only once it has been replayed, so only a few are at a time. */
    private final Gate planes = new Gate(2, "The server is busy waking other rooms");

    public RoomLoader(Services services) {
        this.services = services;
        this.places = new Semaphore(services.limits().liveRooms);
    }

    /** How many more rooms may be live. */
    public int freePlaces() {
        return places.availablePermits();
    }

    /** The room has no thread yet. Nothing is written unless all of it could be read. */
    public Room load(String id) {
        RoomStore.StoredRoom seen = services.store().get(id);
        Refusal.unless(
                places.tryAcquire(),
                Cause.SERVER_FULL,
                "The server has its " + services.limits().liveRooms + " live rooms (--max-live-rooms)");
        try {
            Room room = seen.summary().settings().world().bounded() ? revive(seen) : planes.pass(() -> revive(seen));
            var unused = room.ended().thenRun(places::release);
            return room;
        } catch (RuntimeException | Error e) {
            places.release();
            throw e;
        }
    }

    private Room revive(RoomStore.StoredRoom seen) {
        BoardMemory.Share memory =
                services.memory().reserve(seen.summary().settings().world());
        try {
            Replay replay = services.history().fromNewestCheckpoint(seen);
            Game game = replay.game();
            CheckpointSchedule checkpoints = new CheckpointSchedule(game, services.limits());
            replay.advanceTo(seen.moment(), checkpoints::count);
            memory.require(game.board().tileCount());
            Refusal.unless(services.store().claim(seen), Cause.RESTARTING, "The room is changing hands");
            RoomStore.StoredRoom claimed = new RoomStore.StoredRoom(
                    seen.id(), seen.hostTokenHash(), seen.epoch() + 1, seen.position(), seen.summary());
            return new Room(claimed, game, checkpoints, memory, services);
        } catch (RuntimeException | Error e) {
            memory.release();
            throw e;
        }
    }
}
