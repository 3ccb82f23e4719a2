package petri.life;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import petri.error.InvalidInputException;
import petri.life.rule.Rule;

/** A world's cells, as a sparse grid of tiles. Only rows near a change are stepped. One thread may use it. */
public final class Board implements Cells {
    private World world;
    private TileGrid grid;
    private Activity activity;
    private TileStepper stepper;
    /** The live cells by phase and colour, as far as the tiles have counted them. */
    private final int[][] counts = new int[2][Colours.VALUES];

    /** Which of each {@link Tile}'s two phases is the present. */
    private int phase;

    /** Every colour that has been put on the board. */
    private int colours;

    private long revision;

    /** The revision that the latest step gave the board. */
    private long steppedRevision;

    /** The latest revision of any tile that has since been removed. */
    private long removedRevision;

    private long tileSteps;

    public Board(World world) {
        startEmpty(world);
    }

    public World world() {
        return world;
    }

    /** Goes on under another rule. The dying cells that are older than it allows are dead at once. */
    public void setRule(Rule rule) {
        if (rule.equals(world.rule())) {
            return;
        }
        // A tile is laid out for its rule's ages, and what sleeps under one rule need not under another.
        BoardImage cells = image();
        startEmpty(world.withRule(rule));
        removedRevision = ++revision;
        cells.parts().forEach(this::paint);
    }

    /** The {@linkplain Cell value} at a position, which wraps on a torus. */
    public int get(int x, int y) {
        x = world.wrapX(x);
        y = world.wrapY(y);
        return cellsAt(Tiles.index(x), Tiles.index(y)).get(Tiles.offset(x), Tiles.offset(y));
    }

    /** Sets a cell, which must be on the board; the position wraps on a torus. */
    public void set(int x, int y, int value) {
        x = world.wrapX(x);
        y = world.wrapY(y);
        paint(Tiles.index(x), y, 1L << Tiles.offset(x), value);
    }

    /**
     * Sets the cells in {@code mask} of row {@code y} of one column of tiles. They must be on the board. Here and in every other
     * edit, a cell that is older than the rule allows is dead.
     */
    public void paint(int column, int y, long mask, int value) {
        if (Cell.age(value) > world.rule().lastAge()) {
            value = Colours.DEAD;
        }
        Tile tile = grid.find(column, Tiles.index(y));
        if (mask == 0 || (tile == Tile.ABSENT && value == Colours.DEAD)) {
            return;
        }
        if (tile == Tile.ABSENT) {
            tile = addTile(column, Tiles.index(y));
        }
        long row = 1L << Tiles.offset(y);
        requireOnBoard(tile, row, mask);
        cellsOf(tile).paint(Tiles.offset(y), mask, value);
        painted(tile, row, mask);
    }

    /** Sets the cells that are alive or dying in a part, which must be on the board, and leaves the others. */
    public void paint(BoardImage.Part part) {
        TileCells cells = part.cells().withoutOlderThan(world.rule().lastAge());
        for (int y = 0; cells != part.cells() && y < Tiles.SIDE; y++) {
            paint(part.column(), part.row() * Tiles.SIDE + y, part.cells().dyingRow(y), Colours.DEAD);
        }
        long rows = cells.occupiedRows();
        if (rows == 0) {
            return;
        }
        Tile tile = findOrAddTile(part);
        long columns = cells.occupiedColumns();
        requireOnBoard(tile, rows, columns);
        cellsOf(tile).paintFrom(cells);
        painted(tile, rows, columns);
    }

    /** Replaces every cell. */
    public void load(BoardImage image) {
        activity.forget();
        colours = 0;
        for (Tile tile : grid.tiles()) {
            tile.clear();
            painted(tile, tile.innerRow(), 0);
        }
        image.parts().forEach(this::paint);
    }

    public BoardImage image() {
        List<BoardImage.Part> parts = new ArrayList<>();
        for (Tile tile : grid.sorted()) {
            if (!cellsOf(tile).isEmpty()) {
                parts.add(
                        new BoardImage.Part(tile.column, tile.row, cellsOf(tile).copy()));
            }
        }
        return new BoardImage(List.copyOf(parts));
    }

    /** Advances one generation. */
    public void step() {
        if (!step(Integer.MAX_VALUE)) {
            throw new InvalidInputException("The pattern has reached the end of the plane's coordinates");
        }
    }

    /** Advances one generation, unless a plane would need more than {@code tileLimit} tiles or pass its coordinates. */
    public boolean step(int tileLimit) {
        if (!activity.wake(tileLimit)) {
            return false;
        }
        stepper.step(activity.awake(), phase, colours);
        tileSteps += activity.awake().size();
        phase ^= 1;
        steppedRevision = ++revision;
        activity.settle(revision);
        return true;
    }

    /** Whether it is known that, until the next edit, every generation equals the one before last. */
    public boolean isAsleep() {
        return activity.isAsleep();
    }

    /** The work done so far: one for each tile stepped. A sleeping tile costs nothing. */
    public long tileSteps() {
        return tileSteps;
    }

    public int tileCount() {
        return grid.size();
    }

    /** Roughly the heap that one copy of the cells takes. */
    public long sizeBytes() {
        long bytes = 0;
        for (int i = 0; i < grid.size(); i++) {
            bytes += cellsOf(grid.tiles().get(i)).sizeBytes();
        }
        return bytes;
    }

    /** Frees the memory of colours that have left their tiles. Stepping keeps it, so as to allocate nothing. */
    public void releaseUnusedColours() {
        for (Tile tile : grid.tiles()) {
            for (int each = 0; each < 2; each++) {
                tile.cells(each).dropAbsentColours();
            }
            for (int each = 0; each < 2; each++) {
                tile.cells(each).releasePlanesBut(tile.cells(0).colours | tile.cells(1).colours);
            }
        }
    }

    /** A number that depends only on the cells' values. A tile that has not changed costs nothing. */
    public long checksum() {
        long sum = 0;
        for (Tile tile : grid.tiles()) {
            sum += tile.sums(phase).checksum();
        }
        return sum;
    }

    /** The same kind of number, as lockstep clients work it out. */
    public int lockstepChecksum() {
        int sum = 0;
        for (Tile tile : grid.tiles()) {
            sum += tile.sums(phase).lockstepChecksum();
        }
        return sum;
    }

    public boolean hasTile(TilePosition position) {
        return grid.find(position.column(), position.row()) != Tile.ABSENT;
    }

    /** A tile's cells, which are valid until the board changes. */
    public TileCells cellsAt(int column, int row) {
        return cellsOf(grid.find(column, row));
    }

    /** A number that rises with every edit and every step. */
    public long revision() {
        return revision;
    }

    /** Visits the tiles whose cells may have changed since a revision, except those that have been removed. */
    public void forEachTileChangedSince(long since, BiConsumer<TilePosition, TileCells> visitor) {
        for (Tile tile : grid.tiles()) {
            if (hasChangedSince(tile, since)) {
                visitor.accept(tile.position(), cellsOf(tile));
            }
        }
    }

    /** Whether {@link #forEachTileChangedSince} visits a position. */
    public boolean hasChangedTileSince(TilePosition position, long since) {
        return hasChangedSince(grid.find(position.column(), position.row()), since);
    }

    /** Whether a tile has been emptied since a revision, and then removed. */
    public boolean hasLostTilesSince(long since) {
        return removedRevision > since;
    }

    /** Frees the tiles that edits have emptied. A step does so too, but a paused board takes none. */
    public void dropEmptyTiles() {
        if (activity.dropEmptied(phase, revision + 1)) {
            revision++;
        }
    }

    /** The live cells. */
    public Population population() {
        for (Tile tile : grid.tiles()) {
            tile.sums(phase).recount(counts[phase]);
        }
        return Population.of(counts[phase]);
    }

    /** The live and the dying cells. */
    public long cellCount() {
        return world.rule().lastAge() == 0
                ? population().total()
                : grid.tiles().stream()
                        .mapToLong(tile -> cellsOf(tile).occupiedCount())
                        .sum();
    }

    /** The live cells of one colour in a rectangle that does not wrap. */
    public int count(Rect area, int colour) {
        int found = 0;
        for (int row = Tiles.index(area.y()); (long) row * Tiles.SIDE < area.bottom(); row++) {
            int top = Math.max(0, area.y() - row * Tiles.SIDE);
            long bottom = Math.min(Tiles.SIDE, area.bottom() - (long) row * Tiles.SIDE);
            for (int column = Tiles.index(area.x()); (long) column * Tiles.SIDE < area.right(); column++) {
                TileCells cells = cellsAt(column, row);
                long left = Math.max(0, area.x() - column * Tiles.SIDE);
                long right = Math.min(Tiles.SIDE, area.right() - (long) column * Tiles.SIDE);
                long mask = -1L << left & -1L >>> (Tiles.SIDE - right);
                for (int y = top; y < bottom; y++) {
                    found += Long.bitCount(cells.colourRow(colour, y) & mask);
                }
            }
        }
        return found;
    }

    /** Visits the live and dying cells by row and then by column. */
    @Override
    public void forEach(Visitor visitor) {
        List<Tile> tiles = grid.sorted();
        for (int first = 0, end = 0; first < tiles.size(); first = end) {
            while (end < tiles.size() && tiles.get(end).row == tiles.get(first).row) {
                end++;
            }
            for (int y = 0; y < Tiles.SIDE; y++) {
                for (Tile tile : tiles.subList(first, end)) {
                    for (long bits = cellsOf(tile).occupied[y]; bits != 0; bits &= bits - 1) {
                        int x = Long.numberOfTrailingZeros(bits);
                        visitor.visit(
                                tile.column * Tiles.SIDE + x,
                                tile.row * Tiles.SIDE + y,
                                cellsOf(tile).get(x, y));
                    }
                }
            }
        }
    }

    @Override
    public Optional<Rect> bounds() {
        Bounds bounds = new Bounds();
        for (Tile tile : grid.tiles()) {
            bounds.include(tile.column, tile.row, cellsOf(tile));
        }
        return bounds.toRect();
    }

    TileGrid grid() {
        return grid;
    }

    TileCells cellsOf(Tile tile) {
        return tile.cells(phase);
    }

    private void startEmpty(World newWorld) {
        world = newWorld;
        grid = new TileGrid(world);
        activity = new Activity(world, grid, this::remove);
        stepper = new TileStepper(world.rule());
        colours = 0;
        for (int[] ofPhase : counts) {
            Arrays.fill(ofPhase, 0);
        }
    }

    private boolean hasChangedSince(Tile tile, long since) {
        return tile.revision > since || (steppedRevision > since && tile.blinks());
    }

    private Tile findOrAddTile(BoardImage.Part part) {
        Tile tile = grid.find(part.column(), part.row());
        return tile == Tile.ABSENT ? addTile(part.column(), part.row()) : tile;
    }

    private Tile addTile(int column, int row) {
        if (!grid.canHold(column, row)) {
            throw new IllegalArgumentException("The tile " + column + "," + row + " is off the board");
        }
        return grid.add(column, row);
    }

    private static void requireOnBoard(Tile tile, long rows, long columns) {
        if ((rows >>> (tile.height - 1) | columns >>> (tile.width - 1)) >>> 1 != 0) {
            throw new IllegalArgumentException(
                    "A cell of the tile " + tile.column + "," + tile.row + " is off the board");
        }
    }

    private void painted(Tile tile, long rows, long columns) {
        colours |= cellsOf(tile).colours;
        tile.painted = true;
        tile.revision = ++revision;
        activity.noteEdit(tile, rows, columns);
    }

    private void remove(Tile tile) {
        tile.clear();
        removedRevision = Math.max(removedRevision, tile.revision);
        for (int each = 0; each < 2; each++) {
            tile.sums(each).recount(counts[each]);
        }
        grid.remove(tile);
    }
}
