package petri.pattern;

import org.jspecify.annotations.Nullable;
import petri.life.CellList;
import petri.life.Rule;
import petri.life.World;

/**
 * What a pattern file holds.
 *
 * @param cells in reading order, with the bounding box at 0,0, and with colour 0 unless {@code coloured}
 * @param grid the file's torus or walled board, if Petri has it
 * @param warning why the file's grid was left out
 */
public record Pattern(
        @Nullable String name,
        Rule rule,
        CellList cells,
        int width,
        int height,
        boolean coloured,
        @Nullable World grid,
        @Nullable String warning) {}
