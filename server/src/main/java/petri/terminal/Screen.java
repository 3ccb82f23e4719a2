package petri.terminal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import org.jline.utils.AttributedStyle;
import petri.protocol.FrameHeader;
import petri.protocol.RoomInfo;

/** Lays the window out: the players and the match above the board; the status, the notice and the keys below. */
final class Screen {
    private static final int FOOTER_ROWS = 3;
    private static final MathContext RATE_DIGITS = new MathContext(3);

    private final Session session;
    private final Camera camera;
    private final Editor editor;
    private final Dialogs dialogs;
    private Look look;

    Screen(Session session, Camera camera, Editor editor, Dialogs dialogs, Look look) {
        this.session = session;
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
        session.watch(camera.view());
        pane.draw(canvas, new Scene(session, editor));
        new PlayersLine(session, look).draw(canvas.at(0, 0));
        Optional<MatchLine> match = session.match().map(state -> new MatchLine(session, state, look));
        match.ifPresent(line -> line.draw(canvas.at(0, 1)));
        Optional<Dialog> dialog = dialogs.current();
        dialog.ifPresent(open -> open.draw(canvas, footer));

        canvas.erase(footer, canvas.rows());
        canvas.at(0, footer).write(" ".repeat(canvas.columns()), AttributedStyle.INVERSE);
        canvas.at(1, footer).write(status(), AttributedStyle.INVERSE);
        Session.Notice notice = session.notice();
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
        return new BoardPane(look, camera, session.replica().room().match() == null ? 1 : 2);
    }

    private String status() {
        FrameHeader frame = session.replica().frame();
        RoomInfo room = session.replica().room();
        String rate = BigDecimal.valueOf(room.rate())
                .round(RATE_DIGITS)
                .stripTrailingZeros()
                .toPlainString();
        return String.join(
                "  ",
                "Gen " + frame.moment().generation(),
                "Pop " + frame.population().total(),
                (room.running() ? "Running " : room.stepping() ? "Stepping " : "Paused ") + rate + "/s",
                session.isSolo() ? "Solo" : session.isOnline() ? "Online" : "Reconnecting...",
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
        } else if (session.match().isPresent()) {
            keys = session.isRunning()
                    ? "Space draft  Enter place  Esc drop  p pattern  d dense"
                    : "Space toggle  p pattern  r ready  c home  d dense";
        } else {
            keys = session.isRunning()
                    ? "Space draft  Enter place  r pause  1-9 speed  Esc "
                            + (editor.draft().isEmpty() ? "clear" : "drop")
                    : "Space toggle  s step  r run  1-9 scatter  Esc clear  p pattern";
        }
        return keys + "  ? help  F1 quit";
    }
}
