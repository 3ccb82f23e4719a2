package petri.room;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import petri.game.Moment;
import petri.life.Board;
import petri.protocol.Frame;

/** A board as its viewers last saw it, and the frames made from it. One thread may use it. */
public final class Screen {
    private final Board board;
    private final int frameBytes;
    private long seq;
    private Moment moment;
    private @Nullable Frame snapshot;

    public Screen(Board board, long seq, Moment moment, int frameBytes) {
        this.board = board;
        this.seq = seq;
        this.moment = moment;
        this.frameBytes = frameBytes;
        board.markShown();
    }

    public Board board() {
        return board;
    }

    public long seq() {
        return seq;
    }

    public Moment moment() {
        return moment;
    }

    /** Makes the next frame from what has changed on the board. */
    public void advance(Moment now, Consumer<Frame> viewers) {
        moment = now;
        snapshot = null;
        viewers.accept(Frame.diff(board, ++seq, now, frameBytes));
        board.markShown();
    }

    /** Takes the board as it is now for a later frame, with no diff that leads there. */
    public void skipTo(long laterSeq, Moment now) {
        seq = laterSeq;
        moment = now;
        snapshot = null;
        board.markShown();
    }

    /** Only while the board has no changes that {@link #advance} has not shown. */
    public Frame snapshot() {
        if (snapshot == null) {
            snapshot = Frame.snapshot(board, seq, moment, frameBytes);
        }
        return snapshot;
    }

    /** Lets go of the snapshots encoded so far, which a paused room would otherwise keep for every view ever asked for. */
    public void forgetSnapshot() {
        snapshot = null;
    }
}
