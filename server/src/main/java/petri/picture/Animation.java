package petri.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Game;
import petri.game.Moment;
import petri.journal.Replay;
import petri.life.Board;
import petri.life.Rect;
import petri.life.Tiles;

/**
 * A stretch of history to make a GIF of. The work, the memory and the file are bounded, and past a bound it is refused
 * and never cut short.
 *
 * @param frames how many, {@code stride} generations apart
 * @param size the most pixels on a side
 */
public record Animation(int frames, int stride, int framesPerSecond, int size, Theme theme) {
    public static final int MOST_FRAMES = 300;
    public static final int MOST_STRIDE = 1000;
    public static final int MOST_SIZE = 1000;
    /** Browsers slow down a GIF that is faster. */
    public static final int MOST_FRAMES_PER_SECOND = 50;
    /** Of all frames together. */
    public static final int MOST_PIXELS = 80_000_000;

    private static final int MOST_MIB = 8;
    /** A file that grows by doubling, its last copy, and a frame with its counts. */
    public static final long MEMORY_BYTES = 4L * MOST_MIB << 20;

    private static final long MOST_TILE_STEPS = 2_000_000;
    /** Of all frames together. */
    private static final long MOST_CELLS = 60_000_000;

    /** The box around all the cells that its frames have. */
    public Optional<Rect> bounds(Replay replay) {
        List<Rect> boxes = new ArrayList<>();
        forEachFrame(
                replay,
                replay.game().board().world().area(),
                (board, number) -> board.bounds().ifPresent(boxes::add));
        return boxes.stream().reduce(Animation::around);
    }

    public byte[] gif(Replay replay, Rect area) {
        Framing framing = new Framing(replay.game().board().world(), area, size, size);
        long fitting = MOST_PIXELS / ((long) framing.width() * framing.height());
        Refusal.unless(
                frames <= fitting,
                ErrorCode.TOO_LARGE,
                "A GIF of this size can have " + fitting + " frames; ask for fewer, or for a smaller picture");
        Gif gif = new Gif(framing.width(), framing.height(), theme);
        forEachFrame(replay, area, (board, number) -> {
            gif.add(framing.paint(board), Math.round(100f / framesPerSecond));
            Refusal.unless(
                    gif.size() < MOST_MIB << 20,
                    ErrorCode.TOO_LARGE,
                    "This GIF would pass " + MOST_MIB + " MiB after " + number
                            + " frames; ask for fewer, or for a smaller picture");
        });
        return gif.finish();
    }

    private void forEachFrame(Replay replay, Rect area, ObjIntConsumer<Board> visitor) {
        Game game = replay.game();
        long first = game.generation();
        replay.limitWork(MOST_TILE_STEPS);
        long cells = 0;
        for (int number = 0; number < frames; number++) {
            long generation = first + (long) number * stride;
            if (number > 0) {
                replay.advanceTo(Moment.endOf(generation));
            }
            Refusal.unless(
                    !replay.isOutOfWork(),
                    ErrorCode.TOO_LARGE,
                    "This board is so busy that a GIF can span " + (game.generation() - first)
                            + " of its generations; ask for fewer");
            cells += cellsToPaint(game.board(), area);
            Refusal.unless(
                    cells <= MOST_CELLS,
                    ErrorCode.TOO_LARGE,
                    "This board has so many cells that a GIF can have " + number
                            + " frames of it; ask for fewer, or for a part of it");
            visitor.accept(game.board(), number);
        }
    }

    /** At most. Each tile counts as a row of cells, since it is looked at even if it is empty or outside the area. */
    private static long cellsToPaint(Board board, Rect area) {
        long areaCells = Math.min(area.width(), MOST_CELLS) * Math.min(area.height(), MOST_CELLS);
        return Math.min(board.cellCount(), areaCells) + (long) Tiles.SIDE * board.tileCount();
    }

    private static Rect around(Rect one, Rect other) {
        int x = Math.min(one.x(), other.x());
        int y = Math.min(one.y(), other.y());
        return new Rect(x, y, Math.max(one.right(), other.right()) - x, Math.max(one.bottom(), other.bottom()) - y);
    }
}
