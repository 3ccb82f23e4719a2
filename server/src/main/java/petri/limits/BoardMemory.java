package petri.limits;

import java.util.concurrent.Semaphore;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.life.World;

/** Shares out the memory for live boards, in tiles. */
public final class BoardMemory {
    /** A tile in all nine colours, with its next and last shown states, its copy in a checkpoint and its encodings. */
    private static final int TILE_BYTES = 28 * 1024;

    private static final int FIRST_PLANE_TILES = 16;

    private final Semaphore freeTiles;
    private final int planeTiles;

    public BoardMemory(Limits limits) {
        freeTiles = new Semaphore((int) Math.min(Integer.MAX_VALUE, limits.boardBytes() / TILE_BYTES));
        planeTiles = limits.get(Limit.PLANE_TILES);
    }

    /** Reserves all of a bounded board, or a start for a plane. */
    public Share reserve(World world) {
        Share share = new Share();
        share.require(
                world.bounded() ? world.tileColumns() * world.tileRows() : Math.min(planeTiles, FIRST_PLANE_TILES));
        return share;
    }

    /** One board's part. One thread at a time may use it. */
    public final class Share {
        private int tiles;

        public int tiles() {
            return tiles;
        }

        /** Takes what a board already needs, whatever the limit on planes has become. */
        public void require(int wanted) {
            Refusal.unless(
                    take(wanted),
                    ErrorCode.SERVER_FULL,
                    "The server has no memory left for a board of this size (--max-board-mib)");
        }

        /** Grows a plane's share to at least {@code wanted} tiles, with some to spare if there is room. */
        public boolean grow(long wanted) {
            return wanted <= tiles
                    || (wanted <= planeTiles
                            && (take((int) Math.min(planeTiles, wanted + wanted / 4)) || take((int) wanted)));
        }

        public String describeLimit() {
            return "its limit of " + planeTiles + " live tiles (--max-plane-tiles), or the server's memory for boards";
        }

        public void release() {
            freeTiles.release(tiles);
            tiles = 0;
        }

        private boolean take(int wanted) {
            if (wanted > tiles && !freeTiles.tryAcquire(wanted - tiles)) {
                return false;
            }
            tiles = Math.max(tiles, wanted);
            return true;
        }
    }
}
