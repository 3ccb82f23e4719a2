package petri.cluster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.chat.ChatLine;
import petri.chat.ChatLog;
import petri.protocol.FrameHeader;
import petri.protocol.RoomInfo;
import petri.protocol.ServerMessage;
import petri.room.Greeting;
import petri.room.session.Spectator;

/** A relay's copy of what the room tells anyone who joins. */
final class KnownGreeting {
    private final Map<Class<?>, ServerMessage> states = new LinkedHashMap<>();
    private final Deque<ChatLine> lines = new ArrayDeque<>();
    private @Nullable Greeting first;
    private @Nullable RoomInfo room;

    boolean isKnown() {
        return first != null;
    }

    void set(Greeting greeting) {
        first = greeting;
        room = greeting.room();
        greeting.messages().forEach(this::follow);
    }

    /** Takes in a message for the whole room. */
    void follow(ServerMessage message) {
        if (message instanceof ServerMessage.RoomState state) {
            room = state.room();
        } else if (message instanceof ServerMessage.State state && !(message instanceof ServerMessage.Notice)) {
            states.put(state.topic(), message);
        } else if (message instanceof ServerMessage.ChatHistory history) {
            lines.clear();
            lines.addAll(history.lines());
        } else if (message instanceof ServerMessage.Chat chat) {
            lines.add(chat.line());
            if (lines.size() > ChatLog.LINES_KEPT) {
                lines.remove();
            }
        }
    }

    RoomInfo room() {
        return requireNonNull(room);
    }

    ServerMessage.Welcome welcome(Spectator spectator, FrameHeader frame) {
        Greeting greeting = requireNonNull(first);
        var identity = new ServerMessage.Welcome.Identity(spectator.id(), spectator.name(), null, spectator.token());
        var players = (ServerMessage.Players) requireNonNull(states.get(ServerMessage.Players.class));
        long connected = players.players().stream()
                .filter(ServerMessage.Players.Entry::connected)
                .count();
        return new ServerMessage.Welcome(
                greeting.epoch(), identity, false, 0, List.of(), greeting.limits(), room().at(frame, connected));
    }

    List<ServerMessage> messages() {
        return Stream.concat(states.values().stream(), Stream.of(new ServerMessage.ChatHistory(List.copyOf(lines))))
                .toList();
    }
}
