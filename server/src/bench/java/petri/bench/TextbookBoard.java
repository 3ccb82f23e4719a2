package petri.bench;

import petri.life.Board;

/** Two-colour Life on a torus as it is usually first written: a byte a cell, with modulo wrapping. */
public final class TextbookBoard {
    private final int width;
    private final int height;
    private byte[] cells;
    private byte[] next;

    TextbookBoard(Board source) {
        width = source.world().width();
        height = source.world().height();
        cells = new byte[width * height];
        next = new byte[width * height];
        source.forEach((x, y, colour) -> cells[y * width + x] = (byte) colour);
    }

    byte[] cells() {
        return cells;
    }

    void step() {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                next[y * width + x] = nextColour(x, y);
            }
        }
        byte[] previous = cells;
        cells = next;
        next = previous;
    }

    private byte nextColour(int x, int y) {
        int neighbours = 0;
        int ofFirstColour = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                byte near = cells[(y + dy + height) % height * width + (x + dx + width) % width];
                if (near != 0 && (dx != 0 || dy != 0)) {
                    neighbours++;
                    ofFirstColour += near == 1 ? 1 : 0;
                }
            }
        }
        byte cell = cells[y * width + x];
        if (cell != 0) {
            return neighbours == 2 || neighbours == 3 ? cell : 0;
        }
        return (byte) (neighbours != 3 ? 0 : ofFirstColour >= 2 ? 1 : 2);
    }
}
