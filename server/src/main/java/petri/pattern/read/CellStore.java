package petri.pattern.read;

import petri.life.Cells;

/** Holds a file's cells while it is read. They come in any order, and some may come twice. */
interface CellStore<C extends Cells> {
    void add(int x, int y, int value);

    /**
     * Each position once, in reading order, with the bounding box at 0,0. In a coloured file, cells from a format
     * without states have the first colour, and in an uncoloured file all have colour 0.
     */
    C finish(boolean coloured);
}
