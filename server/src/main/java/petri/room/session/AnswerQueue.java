package petri.room.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import petri.broadcast.FrameSource;
import petri.game.Game;
import petri.game.Moment;
import petri.journal.Journal;
import petri.protocol.ServerMessage;

/** Holds each answer until its batch is on the disk and its frame has gone out. Answers leave in the order given. */
public final class AnswerQueue {
    private record Held(Answer answer, long batch, long seq) {}

    private final Queue<Held> held = new ArrayDeque<>();
    private final Game game;
    private final Journal journal;
    private final FrameSource frames;

    public AnswerQueue(Game game, Journal journal, FrameSource frames) {
        this.game = game;
        this.journal = journal;
        this.frames = frames;
    }

    public void add(Answer answer) {
        held.add(new Held(answer, journal.requestStorage(), frames.seqShowing(game.moment())));
    }

    /** For an answer that says nothing of what is stored. */
    public void addAtOnce(Answer answer) {
        held.add(new Held(answer, 0, 0));
    }

    /** Confirms a command, with the game's present moment and the frame that shows it. */
    public void addAck(PlayerSession to, long id, @Nullable Long target) {
        Moment now = game.moment();
        add(new Answer.Reply(
                to, new ServerMessage.Ack(id, frames.seqShowing(now), now.generation(), now.edit(), target)));
    }

    public List<Answer> release(long storedBatch, long publishedSeq) {
        List<Answer> due = new ArrayList<>();
        while (!held.isEmpty()
                && held.element().batch() <= storedBatch
                && held.element().seq() <= publishedSeq) {
            due.add(held.remove().answer());
        }
        return due;
    }
}
