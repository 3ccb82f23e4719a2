package petri.journal;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import java.time.Duration;
import java.util.function.Function;
import petri.error.DamagedRoomException;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Checkpoint;
import petri.game.Moment;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.runtime.Bulkhead;

/** Opens moments of stored rooms, on the caller's thread and a bounded number at a time. */
public final class History {
    private static final long CACHE_BYTES = 32 * Limits.MIB;
    private static final int STATE_BYTES = 64 * 1024;

    private final RoomStore store;
    private final Bulkhead bulkhead;
    private final Cache<RoomStore.CheckpointKey, Checkpoint> checkpoints = Caffeine.newBuilder()
            .maximumWeight(CACHE_BYTES)
            .weigher((RoomStore.CheckpointKey key, Checkpoint checkpoint) ->
                    (int) checkpoint.board().sizeBytes() + STATE_BYTES)
            .expireAfterAccess(Duration.ofMinutes(1))
            .scheduler(Scheduler.systemScheduler())
            .build();

    public History(RoomStore store, Limits limits) {
        this.store = store;
        this.bulkhead = new Bulkhead(
                limits.get(Limit.REPLAYS),
                "The server is busy with other replays (--max-replays); try again in a moment");
    }

    static Refusal pruned() {
        return new Refusal(ErrorCode.PRUNED, "That moment has left the room's history (--history-kib)");
    }

    /** Replays to a moment, and lets {@code reader} use or advance the replay. */
    public <T> T read(RoomStore.StoredRoom room, Moment moment, Function<Replay, T> reader) {
        Moment newest = room.moment();
        boolean reached = moment.generation() <= newest.generation()
                && (moment.edit() <= newest.edit() || moment.equals(Moment.endOf(moment.generation())));
        Refusal.unless(
                reached,
                ErrorCode.NOT_FOUND,
                "The room has not reached that moment; it is at generation " + newest.generation());
        return bulkhead.run(() -> {
            Replay replay = start(room, moment, key -> checkpoints.get(key, this::load));
            replay.advanceTo(moment);
            return reader.apply(replay);
        });
    }

    public Moment oldest(RoomStore.StoredRoom room) {
        return store.oldestCheckpoint(room.id())
                .orElseThrow(RoomStore::noSuchRoom)
                .moment();
    }

    /** A replay that stands at the room's newest checkpoint. */
    public Replay fromNewestCheckpoint(RoomStore.StoredRoom room) {
        return start(room, room.moment(), this::load);
    }

    private Replay start(
            RoomStore.StoredRoom room, Moment moment, Function<RoomStore.CheckpointKey, Checkpoint> loader) {
        boolean newest = !room.moment().isAfter(moment);
        RoomStore.CheckpointKey key = store.checkpointBefore(room.id(), newest ? room.moment() : moment)
                .orElseThrow(() -> newest && store.oldestCheckpoint(room.id()).isEmpty()
                        ? new DamagedRoomException(room.id(), "it has no checkpoint", null)
                        : pruned());
        return new Replay(store, room, key, loader.apply(key));
    }

    private Checkpoint load(RoomStore.CheckpointKey key) {
        return store.checkpoint(key).orElseThrow(History::pruned);
    }
}
