package petri.broadcast;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import petri.game.Moment;
import petri.life.Board;
import petri.life.rule.Rule;
import petri.protocol.FrameHeader;
import petri.protocol.LockstepWriter;

/** Makes the numbered frames of one board. One thread may use it. */
public final class FrameSource {
    private static final long SNAPSHOT_KEPT_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Board board;
    private final ShownBoard shown;
    private final int frameBytes;
    private long seq;
    private Moment moment;
    private Rule rule;
    private @Nullable Frame snapshot;
    private long forgetsAt;

    /** The board as it is now is frame {@code seq}. */
    public FrameSource(Board board, long seq, Moment moment, int frameBytes) {
        this.board = board;
        this.shown = new ShownBoard(board);
        this.seq = seq;
        this.moment = moment;
        this.rule = board.world().rule();
        this.frameBytes = frameBytes;
        shown.apply(shown.changes());
    }

    public Board board() {
        return board;
    }

    /** The latest frame's number. */
    public long seq() {
        return seq;
    }

    /** The number of the frame that shows, or will show, the board at its present moment. */
    public long seqShowing(Moment present) {
        return moment.equals(present) ? seq : seq + 1;
    }

    /** Makes the next frame from what has changed on the board. It is valid only while {@code viewers} runs. */
    public void advance(Moment now, Consumer<Frame> viewers) {
        Moment previous = moment;
        moment = now;
        snapshot = null;
        List<TileChange> changes = shown.changes();
        boolean newRule = !rule.equals(board.world().rule());
        rule = board.world().rule();
        viewers.accept(new Frame(
                new FrameHeader(false, ++seq, now, board.population(), null),
                previous,
                board,
                newRule,
                newRule ? changes.stream().map(change -> change.under(rule)).toList() : changes,
                frameBytes));
        shown.apply(changes);
    }

    /** Ends a lockstep message that has been given the latest frame. The board must not have changed since. */
    public byte[] finish(LockstepWriter writer) {
        return writer.finish(seq, moment, board.lockstepChecksum());
    }

    /** Takes the board as it is now for a later frame, with no diff that leads there. */
    public void skipTo(long laterSeq, Moment now) {
        seq = laterSeq;
        rule = board.world().rule();
        moment = now;
        snapshot = null;
        shown.apply(shown.changes());
    }

    /** Only while the board has no changes that {@link #advance} has not shown. */
    public Frame snapshot() {
        if (snapshot == null) {
            snapshot = new Frame(
                    new FrameHeader(true, seq, moment, board.population(), null),
                    moment,
                    board,
                    true,
                    shown.fromEmpty(),
                    frameBytes);
        }
        return snapshot;
    }

    /** Now and then lets go of the snapshots encoded so far, which a paused room would keep for every view ever asked for. */
    void forgetOldSnapshot(long now) {
        if (now >= forgetsAt) {
            forgetsAt = now + SNAPSHOT_KEPT_NANOS;
            snapshot = null;
        }
    }
}
