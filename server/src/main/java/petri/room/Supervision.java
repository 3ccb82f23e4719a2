package petri.room;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Event;
import petri.game.Game;
import petri.game.Player;
import petri.game.PupilState;
import petri.game.command.Command;
import petri.game.command.Configure;
import petri.game.command.Profile;
import petri.game.command.Remove;
import petri.game.command.SettingsChange;
import petri.game.settings.ChatMode;
import petri.game.settings.Settings;
import petri.protocol.ClientMessage;
import petri.room.session.PlayerSession;
import petri.room.session.PlayerSessions;
import petri.ruling.Rulings;

/** Holds a class's board to the class's rules. In any other room it does nothing. */
final class Supervision {
    private final Game game;
    private final GameWriter writer;
    private final PlayerSessions sessions;
    private final Chat chat;
    private final Supplier<Rulings> rulings;
    private @Nullable ClassRules rules;

    Supervision(Game game, GameWriter writer, PlayerSessions sessions, Chat chat, Supplier<Rulings> rulings) {
        this.game = game;
        this.writer = writer;
        this.sessions = sessions;
        this.chat = chat;
        this.rulings = rulings;
    }

    void follow(ClassRules next) {
        if (rules != null && next.revision() <= rules.revision()) {
            return;
        }
        // Only as it freezes, so that the teacher can then run a board for all to see.
        boolean freezes = next.frozen() && (rules == null || !rules.frozen());
        rules = next;
        if (freezes && (game.isRunning() || game.isStepping())) {
            writer.apply(new Event.Halted());
        }
        ChatMode wanted = next.chat() ? ChatMode.ON : ChatMode.OFF;
        if (game.settings().chat() != wanted) {
            writer.apply(new Event.ChatSet(wanted));
            chat.follow(SettingsChange.ofChat(wanted));
        }
        sessions.all().forEach(this::review);
        game.roster().all().toList().forEach(player -> updatePupil(player, next));
    }

    /** Holds a session that has just opened to rules that changed while its hello was on the way. */
    void reviewNewcomer(PlayerSession session) {
        review(session);
        if (rules != null && session.pupil != null && session.pupil.revision() < rules.revision()) {
            updatePupil(session.playerIn(game.roster()), rules);
        }
    }

    /** Whether a freeze keeps the sender from doing, saying or pointing at anything. */
    boolean isFrozen(PlayerSession sender) {
        return rules != null && rules.frozen() && !sender.host;
    }

    /** Throws a {@link Refusal} unless the sender may do or say anything now. */
    void checkActive(PlayerSession sender) {
        if (rules != null && !sender.host) {
            Refusal.unless(sender.pupil != null, ErrorCode.FORBIDDEN, "This link only shows the board");
            Refusal.unless(!isFrozen(sender), ErrorCode.FORBIDDEN, "The teacher has frozen all screens");
        }
    }

    /** The same, and what the class decides cannot be changed on one of its boards. */
    void checkCommand(PlayerSession sender, Command command) {
        checkActive(sender);
        if (rules == null) {
            return;
        }
        if (command instanceof Profile profile) {
            String name = sender.playerIn(game.roster()).name();
            Refusal.unless(
                    sender.host || requireNonNullElse(profile.name(), name).equals(name),
                    ErrorCode.FORBIDDEN,
                    "Only the teacher can change a pupil's name");
        } else if (command instanceof Configure configure) {
            Settings asked = game.settings().with(configure.change());
            Refusal.unless(!asked.listed(), ErrorCode.FORBIDDEN, "A class's board cannot be listed");
            Refusal.unless(
                    !asked.closed() && asked.chat() == game.settings().chat(),
                    ErrorCode.FORBIDDEN,
                    "Chat and newcomers are set for the whole class, on its wall");
        } else if (command instanceof Remove) {
            throw new Refusal(ErrorCode.FORBIDDEN, "A pupil is removed from the whole class, on its wall");
        }
    }

    /** A hello that was checked against newer rules than these stands. */
    private void review(PlayerSession session) {
        ClientMessage.PupilPass pass = session.pupil;
        if (rules == null || pass == null || pass.revision() >= rules.revision()) {
            return;
        }
        ClassRules.Member member = rules.pupils().get(pass.number());
        Player player = session.playerIn(game.roster());
        if (member == null
                && rules.pupils().values().stream()
                        .anyMatch(other -> other.keyHash().equals(player.keyHash()))) {
            expel(session, new Refusal(ErrorCode.RESTARTING, "The teacher has given you your earlier place back"));
        } else if (member == null || member.removed()) {
            expel(session, new Refusal(ErrorCode.REMOVED, "The teacher has removed you from the class"));
        } else if (!member.keyHash().equals(player.keyHash())) {
            expel(session, new Refusal(ErrorCode.TAKEN_OVER, "The teacher has moved your boards to another device"));
        }
    }

    private void expel(PlayerSession session, Refusal why) {
        sessions.dismiss(session, why);
        writer.apply(new Event.Left(session.player));
    }

    private void updatePupil(Player player, ClassRules current) {
        boolean newer = sessions.ofPlayer(player.id())
                .map(session -> session.pupil)
                .filter(pass -> pass.revision() >= current.revision())
                .isPresent();
        PupilState pupil = game.roster().pupils().find(player.id()).orElse(null);
        if (pupil == null || newer) {
            return;
        }
        ClassRules.Member member = current.pupils().get(pupil.number());
        String name = member == null
                        || rulings.get().banOf(member.keyHash(), member.name()).isPresent()
                ? Player.UNNAMED
                : member.name();
        boolean renamed = !name.equals(player.name());
        if (renamed || member == null || member.removed()) {
            // Lines go with their speaker, and with the name that they show.
            chat.eraseLinesOf(List.of(player), any -> false);
        }
        if (renamed) {
            writer.apply(
                    member == null
                            ? new Event.Unnamed(player.id())
                            : new Event.Enrolled(player.id(), pupil.number(), name, member.keyHash()));
        }
    }
}
