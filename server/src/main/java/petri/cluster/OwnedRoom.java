package petri.cluster;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import petri.directory.LocalRoom;
import petri.runtime.NanoClock;

/** A room whose lease this node holds, with the relays that get its frames. */
final class OwnedRoom {
    private record RelayId(String node, long end) {}

    private final LocalRoom room;
    private final BusRouter router;
    private final NanoClock clock;
    private final Set<RelayId> relays = ConcurrentHashMap.newKeySet();

    OwnedRoom(LocalRoom room, BusRouter router, NanoClock clock) {
        this.room = room;
        this.router = router;
        this.clock = clock;
    }

    LocalRoom localRoom() {
        return room;
    }

    /** Starts to send the room's frames to another node's relay, unless that is attached already. */
    void attachRelay(String node, long end) {
        RelayId relay = new RelayId(node, end);
        if (relays.add(relay)) {
            new RelayAudience(room.room().mailbox(), node, end, router, clock, () -> relays.remove(relay)).attach();
        }
    }
}
