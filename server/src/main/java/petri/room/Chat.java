package petri.room;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import petri.chat.ChatLine;
import petri.chat.ChatLog;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Game;
import petri.game.Player;
import petri.game.command.Effect;
import petri.game.command.Remove;
import petri.game.command.SettingsChange;
import petri.game.settings.ChatMode;
import petri.limits.ChatAllowances;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;
import petri.room.session.PlayerSession;
import petri.room.session.PlayerSessions;
import petri.runtime.Tokens;

/** Decides what may be said in a room, and passes it on to those who may read it. */
final class Chat {
    /** Of Base64: 72 bits, so that nobody can find a key that passes for another person's. */
    private static final int PERSON_CHARACTERS = 12;

    private final String roomId;
    private final Game game;
    private final ChatLog log;
    private final PlayerSessions sessions;
    private final Audiences audiences;
    private final ChatAllowances allowances;

    Chat(
            String roomId,
            Game game,
            ChatLog log,
            PlayerSessions sessions,
            Audiences audiences,
            ChatAllowances allowances) {
        this.roomId = roomId;
        this.game = game;
        this.log = log;
        this.sessions = sessions;
        this.audiences = audiences;
        this.allowances = allowances;
    }

    /** Throws a {@link Refusal} if it may not be said. */
    void say(PlayerSession sender, ClientMessage.Chat said) {
        Player speaker = sender.playerIn(game.roster());
        check(speaker, said);
        ChatLine line = new ChatLine(
                speaker.id(),
                personOf(speaker),
                speaker.name(),
                speaker.spectates() ? null : speaker.colour(),
                sender.host,
                said.team(),
                said.text());
        allowances.spend(roomId, sender.address, line);
        ServerMessage message = new ServerMessage.Chat(line);
        if (said.team()) {
            log.add(new ChatLog.Entry(line, rivalsOf(speaker)));
            sessions.welcomed(game.roster().withColour().filter(player -> player.colour() == speaker.colour()))
                    .forEach(session -> session.connection.tell(message));
        } else {
            log.add(new ChatLog.Entry(line, List.of()));
            audiences.announce(message);
        }
    }

    void tellHistory(PlayerSession session) {
        Player reader = session.playerIn(game.roster());
        session.connection.tell(new ServerMessage.ChatHistory(log.linesFor(personOf(reader), reader.colour())));
    }

    ServerMessage publicHistory() {
        return new ServerMessage.ChatHistory(log.publicLines());
    }

    /** A removed person's lines go with them, and switching chat off erases all. */
    void follow(Effect effect) {
        if (effect instanceof Remove remove) {
            game.roster()
                    .removals()
                    .findInForce(remove.player())
                    .map(removal -> personOf(removal.player(), removal.keyHash()))
                    .ifPresent(person -> erase(line -> line.person().equals(person)));
        } else if (effect instanceof SettingsChange change && change.chat() == ChatMode.OFF) {
            erase(line -> true);
        }
    }

    /** Erases what these people have said, and whatever was said under such a name. */
    void eraseLinesOf(List<Player> speakers, Predicate<String> names) {
        Set<String> persons = speakers.stream().map(this::personOf).collect(Collectors.toSet());
        Predicate<ChatLine> unwanted = line -> persons.contains(line.person()) || names.test(line.name());
        if (log.state().entries().stream().map(ChatLog.Entry::line).anyMatch(unwanted)) {
            erase(unwanted);
        }
    }

    private void check(Player speaker, ClientMessage.Chat said) {
        ChatMode mode = game.settings().chat();
        Refusal.unless(mode != ChatMode.OFF, ErrorCode.FORBIDDEN, "Chat is switched off in this room");
        // A line shows its speaker's name, which is free text, and anyone may come to watch under any name.
        Refusal.unless(
                mode == ChatMode.ON || !speaker.spectates(), ErrorCode.FORBIDDEN, "Only players can chat in this room");
        Refusal.unless(
                mode == ChatMode.ON || ChatLine.PHRASES.contains(said.text()),
                ErrorCode.FORBIDDEN,
                "Only the set phrases can be said in this room");
        Refusal.unless(
                !said.team() || (game.mode().hasTeams() && !speaker.spectates()),
                ErrorCode.FORBIDDEN,
                "You have no team to talk to");
    }

    /** Everyone is told, whatever was erased, or being told would betray that a team had talked. */
    private void erase(Predicate<ChatLine> unwanted) {
        log.erase(unwanted);
        audiences.announce(publicHistory());
        if (game.mode().hasTeams()) {
            sessions.welcomed(game.roster().withColour()).forEach(this::tellHistory);
        }
    }

    private List<String> rivalsOf(Player speaker) {
        return game.roster()
                .withColour()
                .filter(player -> player.colour() != speaker.colour())
                .map(this::personOf)
                .toList();
    }

    private String personOf(Player player) {
        return personOf(player.id(), player.keyHash());
    }

    /** It outlasts a new tab, and differs between rooms, so that nobody can be followed by it. */
    private String personOf(String player, @Nullable String keyHash) {
        return keyHash == null ? player : Tokens.hash(roomId + keyHash).substring(0, PERSON_CHARACTERS);
    }
}
