package petri.broadcast;

import petri.life.TileCells;
import petri.life.TilePosition;
import petri.life.rule.Rule;

/** One tile's part of a frame. */
record TileChange(TilePosition position, TileCells before, TileCells after) {
    /** What is left to tell a viewer who has been told of a new rule, and has killed the cells that are too old for it. */
    TileChange under(Rule rule) {
        return new TileChange(position, before.withoutOlderThan(rule.lastAge()), after);
    }
}
