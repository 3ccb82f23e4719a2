package petri.room.session;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import petri.game.Removals;
import petri.game.Roster;
import petri.protocol.ServerMessage;

/** Tells a host who has left and who is kept out, so that the one can be removed and the other let back in. */
public final class AbsentPlayers {
    private static final int LEFT_LISTED = 100;

    private AbsentPlayers() {}

    /** Says nothing if the host knows it already. */
    public static void tell(PlayerSession host, Roster roster) {
        var absent = new ServerMessage.Absent(
                latestFirst(
                        roster.withColour()
                                .filter(player -> !player.connected() && player.bot() == null)
                                .map(player -> new ServerMessage.Absent.Person(player.id(), player.name())),
                        LEFT_LISTED),
                latestFirst(
                        roster.removals()
                                .inForce()
                                .filter(removal -> removal.keyHash() != null)
                                .map(removal -> new ServerMessage.Absent.Person(removal.player(), removal.name())),
                        Removals.KEPT));
        if (!absent.equals(host.sentAbsent)) {
            host.sentAbsent = absent;
            host.connection.tell(absent);
        }
    }

    private static <T> List<T> latestFirst(Stream<T> oldestFirst, int most) {
        List<T> all = oldestFirst.collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(all);
        return all.stream().limit(most).toList();
    }
}
