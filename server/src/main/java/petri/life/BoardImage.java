package petri.life;

import java.util.List;

/** An unchanging copy of a board's cells, which any thread may read. */
public record BoardImage(List<Part> parts) {
    public static final BoardImage EMPTY = new BoardImage(List.of());

    /** The cells of one tile. */
    public record Part(int column, int row, TileCells cells) {}

    /** Roughly the heap that this image holds. */
    public long sizeBytes() {
        return parts.stream()
                .mapToLong(part -> (Integer.bitCount(part.cells().colours()) + 1L) * Tiles.SIDE * Long.BYTES)
                .sum();
    }
}
