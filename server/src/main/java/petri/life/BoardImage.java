package petri.life;

import java.util.List;

/** An unchanging copy of a board's cells, which any thread may read. */
public record BoardImage(List<Part> parts) {
    public static final BoardImage EMPTY = new BoardImage(List.of());

    /** The cells of one tile. */
    public record Part(int column, int row, TileCells cells) {
        public TilePosition position() {
            return new TilePosition(column, row);
        }
    }

    /** Roughly the heap that this image holds. */
    public long sizeBytes() {
        return parts.stream()
                .mapToLong(part -> TileCells.sizeBytes(part.cells().colours()))
                .sum();
    }

    public long population() {
        return parts.stream().mapToLong(part -> part.cells().population()).sum();
    }
}
