package petri.protocol;

import org.jspecify.annotations.Nullable;
import petri.game.Moment;
import petri.life.Population;
import petri.life.Rect;

/** All of a frame but its cells. Only a snapshot has a view. */
public record FrameHeader(
        boolean snapshot,
        long seq,
        Moment moment,
        Population population,
        @Nullable Rect view) {
    public FrameHeader withView(@Nullable Rect newView) {
        return new FrameHeader(snapshot, seq, moment, population, snapshot ? newView : null);
    }
}
