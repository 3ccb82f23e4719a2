package petri.terminal;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import petri.game.Timeline;
import petri.game.command.Command;
import petri.game.command.Redo;
import petri.game.command.Undo;
import petri.life.rule.RuleNames;
import petri.protocol.ServerMessage;
import petri.terminal.dialog.Dialogs;
import petri.terminal.dialog.Question;

/** Undo and redo of the player's own edits, and taking back another's edit of the whole board. The server does each. */
final class UndoKeys {
    private final RoomModel model;
    private final Dialogs dialogs;
    /** Edits up to this number are no news: the player has been told of them, or came after them. */
    private long lastAnnounced;

    UndoKeys(RoomModel model, Dialogs dialogs) {
        this.model = model;
        this.dialogs = dialogs;
        lastAnnounced = model.replica().room().edit();
    }

    void undo() {
        send(Undo.OWN, "Undone; y redoes it");
    }

    void redo() {
        send(new Redo(), "Redone");
    }

    /** Only ever the others' latest, so a second press, or a second player's, takes back nothing more. */
    void takeBack() {
        Timeline.Mark mark = latestOfOthers().orElse(null);
        if (mark == null) {
            model.tell("Nobody else has cleared, scattered or restored");
        } else if (mark.undone()) {
            model.tell(takenBack(mark));
        } else {
            Runnable takeBack = () -> send(Undo.ofEdit(numberOf(mark)), takenBack(mark));
            if (isOnScreen(mark)) {
                takeBack.run();
            } else {
                String when = " in generation " + mark.before().generation();
                dialogs.open(new Question("Take back " + nameOf(mark) + when + "?", takeBack));
            }
        }
    }

    /** Tells of each new edit of the whole board, and of the key that takes it back. */
    void marksChanged() {
        for (Timeline.Mark mark : marks()) {
            if (mark.undone() && isOnScreen(mark)) {
                model.tell(takenBack(mark));
            } else if (!mark.undone() && numberOf(mark) > lastAnnounced) {
                model.tell(announcementOf(mark));
            }
            lastAnnounced = Math.max(lastAnnounced, numberOf(mark));
        }
    }

    /** After a reconnection the room may be at an earlier edit, whose successors' numbers will be used again. */
    void rejoined(ServerMessage.Welcome welcome) {
        lastAnnounced = Math.min(lastAnnounced, welcome.room().edit());
    }

    private void send(Command command, String success) {
        model.send(command, answer -> answer.ifPresent(ack -> model.tell(success)));
    }

    private List<Timeline.Mark> marks() {
        return model.replica().latest(ServerMessage.Marks.class).stream()
                .flatMap(message -> message.marks().stream())
                .filter(mark -> mark.action() != Timeline.Action.ROUND)
                .toList();
    }

    private Optional<Timeline.Mark> latestOfOthers() {
        return marks().stream()
                .filter(mark -> !isMine(mark) && mark.rule() == null)
                .reduce((earlier, later) -> later);
    }

    private boolean isMine(Timeline.Mark mark) {
        return mark.player() != null && model.isMe(mark.player());
    }

    private boolean isOnScreen(Timeline.Mark mark) {
        return numberOf(mark) == lastAnnounced && model.notice().text().equals(announcementOf(mark));
    }

    private String announcementOf(Timeline.Mark mark) {
        if (mark.rule() != null) {
            return (isMine(mark) ? "You" : mark.name()) + " changed the rule to " + RuleNames.nameOf(mark.rule());
        }
        String deed = switch (mark.action()) {
            case CLEAR -> " cleared the board";
            case SCATTER -> " scattered cells";
            default -> " restored an earlier board";
        };
        if (isMine(mark)) {
            return "You" + deed + "; u undoes it";
        }
        return mark.name() + deed + (model.mayEditWholeBoard() ? "; b takes it back" : "");
    }

    private String takenBack(Timeline.Mark mark) {
        return nameOf(mark) + " has been taken back";
    }

    /** Such as "Ada's clear". */
    private String nameOf(Timeline.Mark mark) {
        return (isMine(mark) ? "Your " : mark.name() + "'s ")
                + mark.action().name().toLowerCase(Locale.ROOT);
    }

    private static long numberOf(Timeline.Mark mark) {
        return mark.before().edit() + 1;
    }
}
