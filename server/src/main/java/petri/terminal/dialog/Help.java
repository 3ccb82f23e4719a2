package petri.terminal.dialog;

import java.util.List;
import petri.terminal.console.Canvas;
import petri.terminal.console.Input;

/** The list of keys, which fits a window of 80 by 24. */
public final class Help implements Dialog {
    private static final String TEXT = """
            Key        Paused                      Running
            Arrows     Move; with Shift, 10 cells  The same
            Space      Toggle the cell (or click)  Toggle it in the draft
            s          One generation
            r          Run                         Pause
            1-9        Scatter 10-90%              Speed: 1 slow, 9 fast
            Enter      Place the draft, else run   Place the draft
            Escape     Drop the draft, else clear  Drop the draft, else pause and clear

            u, y       Undo your own last edit; redo it. Also Ctrl-Z and Ctrl-Y
            b          Take back another player's clear, scatter or restore
            p          Pick a pattern; then t turns, f flips and Space stamps it
            l          Change the rule, as a sandbox's host
            w, d       Save the board as RLE; switch the dense view on or off
            c          Centre the view; in a match, on your home
            /          Chat with the room or your team, and mute people
            F1, q      Quit, as does Ctrl-C

            In a match, score by getting your cells into the other teams' homes.
            r, x       Ready, launch or rematch; take it back
            s, n       Take a free seat; free the seats of those who have left
            1-4        Add an easy, medium, hard or expert bot (host only)
            X alive  x - dying  + draft  o in hand  O plan  : your home  , other home
            """;

    @Override
    public boolean press(Input.Key key) {
        return false;
    }

    @Override
    public String prompt() {
        return "";
    }

    @Override
    public String keys() {
        return "Any key closes this help  F1 quit";
    }

    @Override
    public void draw(Canvas canvas, int end) {
        canvas.erase(0, end);
        List<String> lines = TEXT.lines().limit(Math.max(0, end)).toList();
        for (int row = 0; row < lines.size(); row++) {
            canvas.at(0, row).write(lines.get(row));
        }
    }
}
