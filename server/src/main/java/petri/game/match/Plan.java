package petri.game.match;

import petri.game.ModeMessage;
import petri.game.TypeTag;
import petri.life.CellList;

/** What only a team may see: its secret opening, and the cells that it has left to place. */
@TypeTag("plan")
public record Plan(CellList cells, int budget) implements ModeMessage {}
