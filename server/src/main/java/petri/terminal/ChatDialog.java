package petri.terminal;

import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;
import petri.chat.ChatLine;
import petri.game.command.Configure;
import petri.game.command.SettingsChange;
import petri.game.settings.ChatMode;
import petri.terminal.console.Canvas;
import petri.terminal.console.Input;
import petri.terminal.dialog.Dialog;

/** Shows the last lines over the lower part of the board, and takes what the player says. It stays open until Escape. */
final class ChatDialog implements Dialog {
    private static final int SHOWN_COLUMNS = 56;

    private final RoomModel model;
    private final Conversation conversation;
    private final DisplayOptions display;

    /** The line that the arrows have picked. While there is one, keys act on it and are not text. */
    private @Nullable ChatLine chosen;

    private boolean asksToSwitchOff;

    ChatDialog(RoomModel model, Conversation conversation, DisplayOptions display) {
        this.model = model;
        this.conversation = conversation;
        this.display = display;
    }

    @Override
    public boolean press(Input.Key key) {
        if (asksToSwitchOff) {
            asksToSwitchOff = false;
            if (key.is("y")) {
                configure(ChatMode.OFF);
            }
            return true;
        }
        switch (key.name()) {
            case "Up" -> choose(-1);
            case "Down" -> choose(1);
            case "Tab" -> conversation.switchListeners();
            case "Ctrl-O" -> switchOnOrOff();
            default -> enter(key);
        }
        return !key.is("Escape");
    }

    @Override
    public boolean takesText() {
        return true;
    }

    @Override
    public String prompt() {
        String listeners = conversation.isToTeam() ? "To your team: " : "To everyone: ";
        if (asksToSwitchOff) {
            return "Switch chat off for everyone, and erase it? (y/n)";
        }
        return switch (conversation.mode()) {
            case ON -> listeners + endOf(conversation.draft()) + (chosen == null ? "_" : "");
            case PHRASES -> listeners + "press a phrase's number";
            case OFF -> "Chat is switched off in this room";
        };
    }

    @Override
    public String keys() {
        if (chosen != null) {
            return "m " + (conversation.isMuted(chosen) ? "unmute" : "mute") + "  Up, Down pick a line  Esc close";
        }
        boolean off = conversation.mode() == ChatMode.OFF;
        return (conversation.mode() == ChatMode.ON ? "Enter send  " : "")
                + (!off && conversation.canSwitchListeners() ? "Tab team  " : "")
                + (off ? "" : "Up read back, mute  ")
                + (!model.replica().welcome().host() ? "" : off ? "Ctrl-O chat on  " : "Ctrl-O chat off  ")
                + "Esc close";
    }

    @Override
    public void draw(Canvas canvas, int end) {
        int row = end;
        RoomModel.Notice notice = model.notice();
        if (notice.refusal()) {
            canvas.erase(--row, end);
            canvas.at(0, row).write(notice.text(), display.warning());
        }
        if (conversation.mode() == ChatMode.PHRASES) {
            row = drawPhrases(canvas, row);
        }
        List<ChatLine> lines = conversation.lines();
        int top = Math.min(row - 1, end / 2);
        for (int index = Math.min(indexOfChosen(lines), lines.size() - 1); index >= 0 && row > top; index--) {
            ChatLine line = lines.get(index);
            row = new ChatRows(line, conversation.isMuted(line), display)
                    .drawAbove(canvas, row, index == indexOfChosen(lines));
        }
    }

    /** Returns the first row that it has used. */
    private static int drawPhrases(Canvas canvas, int end) {
        int perRow = 3;
        int first = end - (ChatLine.PHRASES.size() + perRow - 1) / perRow;
        canvas.erase(first, end);
        for (int index = 0; index < ChatLine.PHRASES.size(); index++) {
            canvas.at(index % perRow * (SHOWN_COLUMNS / perRow), first + index / perRow)
                    .write((index + 1) + " ", AttributedStyle.BOLD)
                    .write(ChatLine.PHRASES.get(index));
        }
        return first;
    }

    private void enter(Input.Key key) {
        if (chosen != null) {
            if (key.is("m")) {
                conversation.switchMuting(chosen);
            }
            chosen = null;
        } else if (conversation.mode() == ChatMode.PHRASES && key.name().matches("[1-9]")) {
            conversation.say(ChatLine.PHRASES.get(Integer.parseInt(key.name()) - 1));
        } else if (conversation.mode() == ChatMode.ON && key.is("Enter")) {
            conversation.sendDraft();
        } else if (conversation.mode() == ChatMode.ON) {
            conversation.type(key);
        }
    }

    private void choose(int step) {
        List<ChatLine> lines = conversation.lines();
        int index = Math.max(0, indexOfChosen(lines) + step);
        chosen = index < lines.size() ? lines.get(index) : null;
    }

    /** One past the last line if none is chosen. */
    @SuppressWarnings("ReferenceEquality") // The same words may have been said twice.
    private int indexOfChosen(List<ChatLine> lines) {
        return IntStream.range(0, lines.size())
                .filter(index -> lines.get(index) == chosen)
                .findFirst()
                .orElse(lines.size());
    }

    private void switchOnOrOff() {
        if (conversation.mode() == ChatMode.OFF) {
            configure(ChatMode.ON);
        } else {
            asksToSwitchOff = model.replica().welcome().host();
        }
    }

    private void configure(ChatMode mode) {
        model.send(new Configure(SettingsChange.ofChat(mode)));
    }

    private static String endOf(String draft) {
        int start = draft.length();
        for (int free = SHOWN_COLUMNS; start > 0 && free > 0; start = draft.offsetByCodePoints(start, -1)) {
            free -= Canvas.columnsOf(draft.codePointBefore(start));
        }
        return (start > 0 ? "..." : "") + draft.substring(start);
    }
}
