package petri.terminal;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import petri.chat.ChatLine;
import petri.error.ErrorCode;
import petri.game.settings.ChatMode;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;
import petri.terminal.console.Input;

/** The room's chat as this player has it: who is muted, and what they are writing. */
final class Conversation {
    /** A line has no id, so an error with none and with one of these codes is the answer to the oldest that waits. */
    private static final Set<ErrorCode> REFUSALS =
            EnumSet.of(ErrorCode.RATE_LIMITED, ErrorCode.FORBIDDEN, ErrorCode.BAD_MESSAGE);

    private final RoomModel model;
    private final Set<String> mutedPersons = new HashSet<>();

    /** Typed lines that have not come back yet. They return to the draft if they are refused or lost. */
    private final Queue<String> unconfirmed = new ArrayDeque<>();

    private String draft = "";
    private boolean toTeam;

    Conversation(RoomModel model) {
        this.model = model;
    }

    /** A server of release 1 has no chat, and names no mode. */
    ChatMode mode() {
        return model.isSolo()
                ? ChatMode.OFF
                : requireNonNullElse(model.replica().room().chat(), ChatMode.OFF);
    }

    /** The oldest first. Of a muted person only the last line is here, by which they can be unmuted. */
    List<ChatLine> lines() {
        List<ChatLine> all = model.replica().chat();
        Map<String, Integer> lastOf = new HashMap<>();
        IntStream.range(0, all.size())
                .forEach(index -> lastOf.put(all.get(index).person(), index));
        return IntStream.range(0, all.size())
                .filter(index -> !isMuted(all.get(index)) || lastOf.containsValue(index))
                .mapToObj(all::get)
                .toList();
    }

    Optional<ChatLine> newest() {
        return model.replica().chat().stream().filter(line -> !isMuted(line)).reduce((earlier, later) -> later);
    }

    boolean isMuted(ChatLine line) {
        return mutedPersons.contains(line.person());
    }

    void switchMuting(ChatLine line) {
        if (!mutedPersons.remove(line.person()) && !model.isMe(line.player())) {
            mutedPersons.add(line.person());
        }
    }

    String draft() {
        return draft;
    }

    void type(Input.Key key) {
        draft = key.typedInto(draft, ChatLine.MAX_CHARACTERS);
    }

    boolean isToTeam() {
        return toTeam;
    }

    /** A player who has lost their seat can still switch back, and until then is refused and not overheard. */
    boolean canSwitchListeners() {
        return toTeam || (model.match().isPresent() && model.replica().colour().isPresent());
    }

    void switchListeners() {
        toTeam = !toTeam && canSwitchListeners();
    }

    /** Returns whether it went out. */
    boolean say(String text) {
        return model.say(new ClientMessage.Chat(text, toTeam));
    }

    void sendDraft() {
        if (!draft.isBlank() && say(draft.strip())) {
            unconfirmed.add(draft.strip());
            draft = "";
        }
    }

    void hear(ServerMessage message) {
        if (message instanceof ServerMessage.Chat said && model.isMe(said.line().player())) {
            unconfirmed.remove(said.line().text());
        } else if (message instanceof ServerMessage.Failure failure
                && failure.id() == null
                && REFUSALS.contains(failure.code())) {
            model.warn(failure.message());
            redraft();
        }
    }

    void disconnected() {
        while (!unconfirmed.isEmpty()) {
            redraft();
        }
    }

    private void redraft() {
        if (!unconfirmed.isEmpty()) {
            draft = (draft + " " + unconfirmed.remove()).strip();
        }
    }
}
