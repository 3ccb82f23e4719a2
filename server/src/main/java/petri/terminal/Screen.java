package petri.terminal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import org.jline.utils.AttributedStyle;
import petri.chat.ChatLine;
import petri.game.Mode;
import petri.game.settings.ChatMode;
import petri.life.rule.Rule;
import petri.life.rule.RuleNames;
import petri.protocol.FrameHeader;
import petri.protocol.RoomInfo;
import petri.terminal.console.Canvas;
import petri.terminal.console.Input;
import petri.terminal.dialog.Dialog;
import petri.terminal.dialog.Dialogs;

/** Lays the window out: the players, and the match or the puzzle, above the board; the chat, the status, the notice and the keys below. */
final class Screen {
    private static final int FOOTER_ROWS = 3;
    private static final String CHAT_HINT = "/ chat ";
    private static final MathContext RATE_DIGITS = new MathContext(3);

    private final RoomModel model;
    private final Camera camera;
    private final CellEditor cellEditor;
    private final Conversation conversation;
    private final Dialogs dialogs;
    private DisplayOptions display;

    Screen(
            RoomModel model,
            Camera camera,
            CellEditor cellEditor,
            Conversation conversation,
            Dialogs dialogs,
            DisplayOptions display) {
        this.model = model;
        this.camera = camera;
        this.cellEditor = cellEditor;
        this.conversation = conversation;
        this.dialogs = dialogs;
        this.display = display;
    }

    void switchDensity() {
        display = display.otherDensity();
    }

    Optional<Position> cellAt(Input.Click click) {
        return pane().cellAt(click);
    }

    Canvas draw(Canvas canvas) {
        int footer = canvas.rows() - FOOTER_ROWS;
        BoardPane pane = pane();
        Optional<ChatLine> said = conversation.newest();
        pane.fit(canvas.columns(), footer - pane.top() - (said.isPresent() ? 1 : 0));
        model.watch(camera.view());
        pane.draw(canvas, new VisibleCells(model, cellEditor));
        new PlayersLine(model, display).draw(canvas.at(0, 0));
        Optional<MatchLine> match = model.match().map(state -> new MatchLine(model, state, display));
        match.ifPresent(line -> line.draw(canvas.at(0, 1)));
        model.puzzle().ifPresent(puzzle -> new PuzzleLines(puzzle, display).draw(canvas, 1));
        said.ifPresent(line -> new ChatRows(line, false, display).drawFirst(canvas.at(0, footer - 1)));
        Optional<Dialog> dialog = dialogs.current();
        dialog.ifPresent(open -> open.draw(canvas, footer));

        canvas.erase(footer, canvas.rows());
        canvas.at(0, footer).write(" ".repeat(canvas.columns()), AttributedStyle.INVERSE);
        Canvas.Pen status = canvas.at(1, footer).write(status(), AttributedStyle.INVERSE);
        if (conversation.mode() != ChatMode.OFF && status.column() < canvas.columns() - CHAT_HINT.length()) {
            canvas.at(canvas.columns() - CHAT_HINT.length(), footer).write(CHAT_HINT, AttributedStyle.INVERSE);
        }
        RoomModel.Notice notice = model.notice();
        Canvas.Pen line = canvas.at(0, footer + 1);
        if (dialog.isPresent()) {
            line.write(dialog.get().prompt(), AttributedStyle.BOLD);
        } else if (!notice.text().isEmpty()) {
            line.write(notice.text(), notice.refusal() ? display.warning() : AttributedStyle.DEFAULT);
        } else {
            line.write(match.map(MatchLine::advice).orElse(""));
        }
        canvas.at(0, footer + 2).write(dialog.map(Dialog::keys).orElseGet(this::keys));
        return canvas;
    }

    private BoardPane pane() {
        int modeRows = model.task().isPresent()
                ? PuzzleLines.ROWS
                : model.replica().room().mode() == Mode.Kind.MATCH ? 1 : 0;
        return new BoardPane(display, camera, 1 + modeRows);
    }

    private String status() {
        FrameHeader frame = model.replica().frame();
        RoomInfo room = model.replica().room();
        String rate = BigDecimal.valueOf(room.rate())
                .round(RATE_DIGITS)
                .stripTrailingZeros()
                .toPlainString();
        return String.join(
                "  ",
                "Gen "
                        + model.puzzle()
                                .map(PuzzleView::generation)
                                .orElse(frame.moment().generation()),
                "Pop " + frame.population().total(),
                (room.running() ? "Running " : room.stepping() ? "Stepping " : "Paused ") + rate + "/s",
                model.isSolo() ? "Solo" : model.isOnline() ? "Online" : "Reconnecting...",
                "At " + camera.cursor().x() + "," + camera.cursor().y(),
                cellEditor
                        .heldName()
                        .orElse(
                                cellEditor.draft().isEmpty()
                                        ? ruleName()
                                        : "Draft " + cellEditor.draft().size()));
    }

    /** Life goes without saying. */
    private String ruleName() {
        Rule rule = model.world().rule();
        return rule.equals(Rule.LIFE) ? "" : RuleNames.nameOf(rule.toString());
    }

    private String keys() {
        String keys;
        if (cellEditor.heldName().isPresent()) {
            keys = "Space stamp  Enter stamp once  t turn  f flip  Esc put away";
        } else if (!cellEditor.draft().isEmpty()) {
            keys = "Space draft  Enter place  Esc drop the draft";
        } else if (model.task().isPresent()) {
            keys = "Space toggle  Enter check  s step  r run  x reset  i task";
        } else if (model.match().isPresent()) {
            keys = model.isRunning()
                    ? "Space draft  Enter place  p pattern  d dense"
                    : "Space toggle  p pattern  u undo  r ready  c home  d dense";
        } else {
            keys = model.isRunning()
                    ? "Space draft  r pause  1-9 speed  Esc clear  u undo  p pattern"
                    : "Space toggle  s step  r run  1-9 scatter  Esc clear  u undo";
        }
        return keys + "  ? help  F1 quit";
    }
}
