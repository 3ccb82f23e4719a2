package petri.pattern.read;

import petri.life.TiledCells;
import petri.life.Tiles;
import petri.life.World;

/**
 * How large a pattern file may be.
 *
 * @param fileBytes its size, before and after unzipping
 * @param cells its live cells
 * @param tileBytes the heap for its cells, when they are read into tiles
 */
public record ReadLimits(int fileBytes, int cells, long tileBytes) {
    /** The largest export of a bounded board takes 16.3 MiB: a letter for each of 4096x4096 cells, and line ends. */
    public static final int MAX_FILE_BYTES = 20 << 20;

    /** For cells that are read into a list, at nine bytes each. */
    public static final ReadLimits LIST = new ReadLimits(MAX_FILE_BYTES, 1_000_000, 0);

    /** A file within these limits is read in milliseconds. */
    public static final ReadLimits SMALL = new ReadLimits(128 << 10, 50_000, 512 << 10);

    private static final int TILE_CELLS = Tiles.SIDE * Tiles.SIDE;

    /** A file's tiles need not line up with a room's, so the cells of one tile in the room may lie in four. */
    private static final long BYTES_PER_ROOM_TILE = 4L * TiledCells.MAX_TILE_BYTES;

    /** Admits whatever fits a bounded board, or a plane of that many tiles as far as an eighth of the heap allows. */
    public static ReadLimits forRooms(int planeTiles) {
        long affordable = Runtime.getRuntime().maxMemory() / 8 / BYTES_PER_ROOM_TILE;
        long tiles = Math.max(Math.min(planeTiles, affordable), World.MAX_TILES);
        return forTiles(tiles, tiles * BYTES_PER_ROOM_TILE);
    }

    /** Admits as many cells as fill that many tiles. */
    public static ReadLimits forTiles(long tiles, long tileBytes) {
        return new ReadLimits(MAX_FILE_BYTES, (int) Math.min(Integer.MAX_VALUE - 1, tiles * TILE_CELLS), tileBytes);
    }
}
