package petri.terminal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import org.jline.utils.AttributedStyle;
import petri.game.Mode;
import petri.protocol.FrameHeader;
import petri.protocol.RoomInfo;

/** Lays the window out: the players and the match above the board; the status, the notice and the keys below. */
final class Screen {
    private static final int FOOTER_ROWS = 3;
    private static final MathContext RATE_DIGITS = new MathContext(3);

    private final RoomModel model;
    private final Camera camera;
    private final CellEditor editor;
    private final Dialogs dialogs;
    private DisplayOptions look;

    Screen(RoomModel model, Camera camera, CellEditor editor, Dialogs dialogs, DisplayOptions look) {
        this.model = model;
        this.camera = camera;
        this.editor = editor;
        this.dialogs = dialogs;
        this.look = look;
    }

    void switchDensity() {
        look = look.otherDensity();
    }

    Optional<Cell> cellAt(Input.Click click) {
        return pane().cellAt(click);
    }

    Canvas draw(Canvas canvas) {
        int footer = canvas.rows() - FOOTER_ROWS;
        BoardPane pane = pane();
        pane.fit(canvas.columns(), footer - pane.top());
        model.watch(camera.view());
        pane.draw(canvas, new VisibleCells(model, editor));
        new PlayersLine(model, look).draw(canvas.at(0, 0));
        Optional<MatchLine> match = model.match().map(state -> new MatchLine(model, state, look));
        match.ifPresent(line -> line.draw(canvas.at(0, 1)));
        Optional<Dialog> dialog = dialogs.current();
        dialog.ifPresent(open -> open.draw(canvas, footer));

        canvas.erase(footer, canvas.rows());
        canvas.at(0, footer).write(" ".repeat(canvas.columns()), AttributedStyle.INVERSE);
        canvas.at(1, footer).write(status(), AttributedStyle.INVERSE);
        RoomModel.Notice notice = model.notice();
        Canvas.Pen line = canvas.at(0, footer + 1);
        if (dialog.isPresent()) {
            line.write(dialog.get().prompt(), AttributedStyle.BOLD);
        } else if (!notice.text().isEmpty()) {
            line.write(notice.text(), notice.refusal() ? look.warning() : AttributedStyle.DEFAULT);
        } else {
            line.write(match.map(MatchLine::advice).orElse(""));
        }
        canvas.at(0, footer + 2).write(dialog.map(Dialog::keys).orElseGet(this::keys));
        return canvas;
    }

    private BoardPane pane() {
        return new BoardPane(look, camera, model.replica().room().mode() == Mode.Kind.MATCH ? 2 : 1);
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
                "Gen " + frame.moment().generation(),
                "Pop " + frame.population().total(),
                (room.running() ? "Running " : room.stepping() ? "Stepping " : "Paused ") + rate + "/s",
                model.isSolo() ? "Solo" : model.isOnline() ? "Online" : "Reconnecting...",
                "At " + camera.cursor().x() + "," + camera.cursor().y(),
                editor.heldName()
                        .orElse(
                                editor.draft().isEmpty()
                                        ? ""
                                        : "Draft " + editor.draft().size()));
    }

    private String keys() {
        String keys;
        if (editor.heldName().isPresent()) {
            keys = "Space stamp  Enter stamp once  t turn  f flip  Esc put away";
        } else if (model.match().isPresent()) {
            keys = model.isRunning()
                    ? "Space draft  Enter place  Esc drop  p pattern  d dense"
                    : "Space toggle  p pattern  r ready  c home  d dense";
        } else {
            keys = model.isRunning()
                    ? "Space draft  Enter place  r pause  1-9 speed  Esc "
                            + (editor.draft().isEmpty() ? "clear" : "drop")
                    : "Space toggle  s step  r run  1-9 scatter  Esc clear  p pattern";
        }
        return keys + "  ? help  F1 quit";
    }
}
