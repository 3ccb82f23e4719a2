package petri.broadcast;

import petri.life.TileCells;
import petri.life.TilePosition;

/** One tile's part of a frame. */
record TileChange(TilePosition position, TileCells before, TileCells after) {}
