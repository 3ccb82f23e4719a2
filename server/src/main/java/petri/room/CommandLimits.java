package petri.room;

import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Game;
import petri.game.command.Edit;
import petri.game.command.Effect;
import petri.game.match.AddBot;
import petri.life.World;
import petri.limits.BoardMemory;
import petri.limits.Costs;
import petri.limits.PlayerRateLimits;

/** Refuses a command for which its sender or the server has no allowance left. */
final class CommandLimits {
    private final String roomId;
    private final Game game;
    private final PlayerRateLimits rates;
    private final BoardMemory.Share memory;
    private final BotLauncher bots;

    CommandLimits(String roomId, Game game, PlayerRateLimits rates, BoardMemory.Share memory, BotLauncher bots) {
        this.roomId = roomId;
        this.game = game;
        this.rates = rates;
        this.memory = memory;
        this.bots = bots;
    }

    void chargeCommand(PlayerSession sender) {
        rates.spendCommand(key(sender));
    }

    void chargeRefusal(PlayerSession sender) {
        rates.spendRefusal(key(sender));
    }

    void chargeStoreRead(PlayerSession sender) {
        rates.spendCells(key(sender), Costs.STORE_READ_CELLS);
    }

    void chargeEffect(PlayerSession sender, Effect effect) {
        World world = game.board().world();
        if (effect instanceof Edit edit) {
            if (!world.bounded() && !memory.grow(edit.tilesAfter(game.board()))) {
                throw new Refusal(ErrorCode.BOARD_FULL, "With that, the plane would pass " + memory.describeLimit());
            }
            rates.spendCells(key(sender), edit.cellsTouched(world));
        } else if (effect instanceof AddBot) {
            Refusal.unless(
                    bots.hasCapacity(), ErrorCode.BUSY, "The server is running all the bots that it can (--max-bots)");
        }
    }

    private String key(PlayerSession sender) {
        return roomId + sender.player;
    }
}
