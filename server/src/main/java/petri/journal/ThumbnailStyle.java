package petri.journal;

import java.time.Duration;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import petri.game.Game;
import petri.life.Blocks;
import petri.life.Board;
import petri.life.CellList;
import petri.life.Overview;
import petri.life.Rect;

/** What a room's stored thumbnail shows, and how often it is renewed. */
public enum ThumbnailStyle {
    /** The whole board, for the lobby. */
    WHOLE(Duration.ofSeconds(3), false),
    /** Only where something is, for a class's wall, on which five cells must be legible. Each write of progress has one. */
    CLOSE_UP(Duration.ofMillis(500), true);

    private static final int SIDE = 64;
    private static final int LEAST_SIDE = 12;
    private static final int MARK_COLOUR = 1;

    /** Edges lie on multiples of this, so that the picture does not jump with each generation. */
    private static final int GRID = 4;

    final long intervalNanos;

    /** Whether someone waits to see each change, so that an old thumbnail is reason enough to wake the room. */
    final boolean watched;

    ThumbnailStyle(Duration interval, boolean watched) {
        intervalNanos = interval.toNanos();
        this.watched = watched;
    }

    public Overview of(Game game) {
        return this == WHOLE ? Overview.of(game.board(), SIDE) : closeUp(game);
    }

    private static Overview closeUp(Game game) {
        Board board = withMarks(game.board(), game.mode().marks());
        List<Rect> shown = Stream.concat(board.bounds().stream(), game.settings().mode().focus().stream())
                .toList();
        return shown.isEmpty()
                ? Overview.of(board, SIDE)
                : Overview.of(Blocks.within(board, around(shown), SIDE), board);
    }

    /** Where the answer is marks, every pupil's board would look the same without them. */
    private static Board withMarks(Board board, CellList marks) {
        if (marks.size() == 0) {
            return board;
        }
        Board marked = new Board(board.world());
        marked.load(board.image());
        marks.forEach((x, y, value) -> marked.set(x, y, MARK_COLOUR));
        return marked;
    }

    private static Rect around(List<Rect> parts) {
        Span across = Span.around(parts, Rect::x, Rect::right);
        Span down = Span.around(parts, Rect::y, Rect::bottom);
        return new Rect(across.start(), down.start(), across.length(), down.length());
    }

    private record Span(int start, long length) {
        static Span around(List<Rect> parts, ToLongFunction<Rect> startOf, ToLongFunction<Rect> endOf) {
            long start = parts.stream().mapToLong(startOf).min().orElseThrow();
            long end = parts.stream().mapToLong(endOf).max().orElseThrow();
            long margin = Math.max(1, (LEAST_SIDE - (end - start)) / 2);
            long first = Math.max(Integer.MIN_VALUE, (start - margin) & -GRID);
            return new Span((int) first, ((end + margin + GRID - 1) & -GRID) - first);
        }
    }
}
