package petri.cluster;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import petri.directory.LocalRoom;
import petri.runtime.NanoClock;

/** A room whose lease this node holds, with the relays that it feeds. */
final class OwnedRoom {
    private record RelayName(String node, long end) {}

    private final LocalRoom room;
    private final BusRouter router;
    private final NanoClock clock;
    private final Set<RelayName> relays = ConcurrentHashMap.newKeySet();

    OwnedRoom(LocalRoom room, BusRouter router, NanoClock clock) {
        this.room = room;
        this.router = router;
        this.clock = clock;
    }

    LocalRoom handle() {
        return room;
    }

    /** Starts to feed another node's relay, unless it does already. */
    void serve(String node, long end) {
        RelayName relay = new RelayName(node, end);
        if (relays.add(relay)) {
            new RelayAudience(room.room().mailbox(), node, end, router, clock, () -> relays.remove(relay)).attach();
        }
    }
}
