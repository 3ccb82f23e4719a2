package petri.life;

/** A rectangle of cells. The sides are long because a plane is wider than an int can count. */
public record Rect(int x, int y, long width, long height) {
    /** The first column past the rectangle. */
    public long right() {
        return x + width;
    }

    /** The first row past the rectangle. */
    public long bottom() {
        return y + height;
    }

    public boolean contains(int cellX, int cellY) {
        return cellX >= x && cellY >= y && cellX < right() && cellY < bottom();
    }
}
