package petri.game.command;

import java.util.Set;
import petri.game.EditKind;
import petri.game.GameState;
import petri.game.Player;
import petri.game.TypeTag;
import petri.life.Board;
import petri.life.Footprint;
import petri.life.Tiles;
import petri.life.rule.Rule;

/** Has the board go on under another rule. It has a moment of its own, like an edit, but cannot be taken back. */
@TypeTag("ChangeRule")
public record ChangeRule(Rule rule) implements DirectCommand, CellChange {
    /** Making a rule's kernels is work too, however small the board. */
    private static final int LEAST_CELLS = 10_000;

    @Override
    public Set<Right> rights() {
        return Set.of(Right.HOSTING);
    }

    @Override
    public EditKind kind() {
        return EditKind.RULE;
    }

    @Override
    public Footprint footprint(Board board, int colour, int planeTileLimit) {
        return Footprint.ofRule(rule);
    }

    /** Whole rows are copied at once. */
    @Override
    public long cellsTouched(Board board) {
        return LEAST_CELLS + (long) Tiles.SIDE * board.tileCount();
    }

    @Override
    public void check(GameState game, Player sender) {
        game.mode().checkRuleChange();
    }

    @Override
    public void apply(GameState game, Player sender) {
        game.changeRule(sender, rule);
    }
}
