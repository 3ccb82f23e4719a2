package petri.life;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import petri.life.circuit.Circuit;
import petri.life.rule.Rule;

/**
 * Steps a few rows of cells that have no surroundings, with the kernels that step tiles. What lies beyond is unknown, so
 * each generation leaves one more cell wrong on every side. One thread may use it.
 */
public final class StripStepper {
    private final Rule rule;
    private final int rows;
    private final @Nullable Kernel[] kernels = new Kernel[Kernel.KINDS];
    private final long[] alive;
    private final long[] occupied;
    private final long[][] ages;
    private final long[][] colours;
    private long[][] lanes;

    public StripStepper(Rule rule, int rows) {
        this.rule = rule;
        this.rows = rows;
        alive = new long[rows];
        occupied = new long[rows];
        ages = new long[rule.ageBits()][rows];
        colours = new long[Colours.VALUES][rows];
        lanes = Circuit.newLanes(rows);
    }

    /** The rows of live cells, to be filled before {@link #step} and read after it, like the other planes. */
    public long[] alive() {
        return alive;
    }

    /** One binary digit of the dying cells' ages. */
    public long[] ages(int bit) {
        return ages[bit];
    }

    /** The live and dying cells of one colour. */
    public long[] occupied(int colour) {
        return colours[colour];
    }

    /**
     * Returns the set of colours whose planes hold the result.
     *
     * @param palette the set of colours whose planes have been filled
     */
    public int step(int palette, int generations) {
        Arrays.fill(occupied, 0);
        for (int left = palette; left != 0; left = Colours.rest(left)) {
            for (int y = 0; y < rows; y++) {
                occupied[y] |= colours[Colours.first(left)][y];
            }
        }
        for (int done = 0; done < generations; done++) {
            palette = stepOnce(palette);
        }
        return palette;
    }

    private int stepOnce(int palette) {
        Kernel kernel = kernelFor(palette);
        put(alive, kernel.alive.centre());
        int left = palette;
        for (Kernel.Lanes colour : kernel.colours) {
            put(colours[Colours.first(left)], colour.centre());
            left = Colours.rest(left);
        }
        if (ages.length > 0) {
            put(occupied, kernel.occupied);
        }
        for (int bit = 0; bit < ages.length; bit++) {
            put(ages[bit], kernel.ages[bit]);
        }

        kernel.circuit.run(lanes, rows);

        take(kernel.nextAlive, alive);
        take(kernel.nextOccupied, occupied);
        for (int bit = 0; bit < ages.length; bit++) {
            take(kernel.nextAges[bit], ages[bit]);
        }
        int next = palette | kernel.tieColour;
        left = next;
        for (int lane : kernel.nextColours) {
            take(lane, colours[Colours.first(left)]);
            left = Colours.rest(left);
        }
        return next;
    }

    private Kernel kernelFor(int palette) {
        Kernel kernel = kernels[Kernel.kindOf(palette)];
        if (kernel == null) {
            kernel = new Kernel(rule, palette);
            kernels[Kernel.kindOf(palette)] = kernel;
            lanes = kernel.circuit.fit(lanes);
        }
        return kernel;
    }

    private void put(long[] plane, int lane) {
        if (lane != Circuit.UNUSED) {
            System.arraycopy(plane, 0, lanes[lane], 0, rows);
        }
    }

    private void take(int lane, long[] plane) {
        System.arraycopy(lanes[lane], 0, plane, 0, rows);
    }
}
