package petri.room;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Event;
import petri.game.Game;
import petri.game.Player;
import petri.game.command.Command;
import petri.game.command.Configure;
import petri.game.command.Profile;
import petri.game.settings.Settings;
import petri.protocol.ServerMessage;
import petri.room.session.PlayerSession;
import petri.room.session.PlayerSessions;
import petri.ruling.Rulings;

/** Holds a room to the operator's rulings: those that it finds on loading, and those made while it is live. */
final class Enforcer {
    private final String roomId;
    private final Supplier<Rulings> rulings;
    private final Game game;
    private final GameWriter writer;
    private final PlayerSessions sessions;
    private final Admission admission;
    private final Chat chat;
    private @Nullable Rulings enforced;

    Enforcer(
            String roomId,
            Supplier<Rulings> rulings,
            Game game,
            GameWriter writer,
            PlayerSessions sessions,
            Admission admission,
            Chat chat) {
        this.roomId = roomId;
        this.rulings = rulings;
        this.game = game;
        this.writer = writer;
        this.sessions = sessions;
        this.admission = admission;
        this.chat = chat;
    }

    /** It costs nothing unless there is a new ruling. */
    @SuppressWarnings("ReferenceEquality")
    void followRulings() {
        Rulings current = rulings.get();
        if (current != enforced) {
            enforced = current;
            current.changeFor(roomId, game.settings()).ifPresent(writer::apply);
            putOutBanned(current);
            sessions.welcomedHosts().forEach(this::tellLocks);
        }
    }

    /** Throws a {@link Refusal} if a command would undo a ruling. */
    void check(Command command) {
        if (command instanceof Profile profile && profile.name() != null) {
            rulings.get().requireNameAllowed(profile.name());
        } else if (command instanceof Configure configure) {
            Settings wanted = game.settings().with(configure.change());
            Refusal.unless(
                    !locks().name() || wanted.name().equals(game.settings().name()),
                    ErrorCode.FORBIDDEN,
                    "Only the operator can rename this room");
            Refusal.unless(
                    !locks().listed() || !wanted.listed(),
                    ErrorCode.FORBIDDEN,
                    "This room can be listed only if the operator allows it");
        }
    }

    /** Says nothing if the host knows it already. */
    void tellLocks(PlayerSession host) {
        ServerMessage.Locks locks = locks();
        if (!locks.equals(host.sentLocks)) {
            host.sentLocks = locks;
            host.connection.tell(locks);
        }
    }

    private ServerMessage.Locks locks() {
        Rulings current = rulings.get();
        return new ServerMessage.Locks(!current.mayRename(roomId), !current.mayList(roomId));
    }

    /** They stay in the roster, without their names and their lines, so that lifting a ban needs nothing of the room. */
    private void putOutBanned(Rulings current) {
        for (PlayerSession session : sessions.all()) {
            Player player = session.playerIn(game.roster());
            if (player.bot() == null) {
                current.banOf(player.keyHash(), player.name()).ifPresent(why -> admission.expel(session, why));
            }
        }
        List<Player> banned = game.roster()
                .all()
                .filter(player ->
                        player.bot() == null && (current.bansKey(player.keyHash()) || current.bansName(player.name())))
                .toList();
        chat.eraseLinesOf(
                banned.stream()
                        .filter(player -> current.bansKey(player.keyHash()))
                        .toList(),
                current::bansName);
        banned.stream()
                .filter(player -> !player.name().equals(Player.UNNAMED))
                .forEach(player -> writer.apply(new Event.Unnamed(player.id())));
    }
}
