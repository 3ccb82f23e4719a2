package petri.room;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import petri.life.Rect;
import petri.protocol.ServerMessage;

/** What a room has to say that is no part of its game. Its parts add to this, and the {@link Publisher} takes from it. */
final class Announcements {
    private final Map<Object, ServerMessage> messages = new LinkedHashMap<>();
    private final Map<String, ServerMessage.Cursors.Cursor> cursors = new LinkedHashMap<>();
    private final Map<String, ServerMessage.Ghosts.Ghost> ghosts = new LinkedHashMap<>();
    private final Set<Integer> coloursToRemind = new HashSet<>();
    private ServerMessage.@Nullable Lead lead;

    /** Within one turn, only a player's latest edit of each kind is announced. */
    void add(ServerMessage.Activity activity) {
        messages.put(List.of(activity.player(), activity.kind()), activity);
    }

    void add(ServerMessage.Notice notice) {
        messages.put(notice.code(), notice);
    }

    void moveCursor(ServerMessage.Cursors.Cursor cursor) {
        cursors.put(cursor.player(), cursor);
    }

    void moveGhost(ServerMessage.Ghosts.Ghost ghost) {
        ghosts.put(ghost.player(), ghost);
    }

    void setLead(Rect view) {
        lead = new ServerMessage.Lead(view.x(), view.y(), view.width(), view.height());
    }

    /** Has the messages that only this colour may see sent again, even if they have not changed. */
    void remind(int colour) {
        coloursToRemind.add(colour);
    }

    Optional<ServerMessage.Lead> lead() {
        return Optional.ofNullable(lead);
    }

    boolean hasCursorsOrGhosts() {
        return !cursors.isEmpty() || !ghosts.isEmpty();
    }

    List<ServerMessage> takeMessages() {
        return take(messages.values());
    }

    List<ServerMessage.Cursors.Cursor> takeCursors() {
        return take(cursors.values());
    }

    List<ServerMessage.Ghosts.Ghost> takeGhosts() {
        return take(ghosts.values());
    }

    List<Integer> takeColoursToRemind() {
        return take(coloursToRemind);
    }

    private static <T> List<T> take(Collection<T> source) {
        List<T> taken = List.copyOf(source);
        source.clear();
        return taken;
    }
}
