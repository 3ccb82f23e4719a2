package petri.room;

import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Game;
import petri.game.command.CellChange;
import petri.game.command.Effect;
import petri.game.command.Restore;
import petri.game.command.UndoOutcome;
import petri.game.match.AddBot;
import petri.journal.Journal;
import petri.limits.Allowances;
import petri.limits.Costs;
import petri.room.session.Answer;
import petri.room.session.PlayerSession;

/** Refuses a command for which its sender or the server has no allowance left. */
final class CommandLimits {
    private final String roomId;
    private final Game game;
    private final Journal journal;
    private final Allowances allowances;
    private final FailedCommands failures;
    private final RoomMemory memory;
    private final BotLauncher bots;

    CommandLimits(
            String roomId,
            Game game,
            Journal journal,
            Allowances allowances,
            FailedCommands failures,
            RoomMemory memory,
            BotLauncher bots) {
        this.roomId = roomId;
        this.game = game;
        this.journal = journal;
        this.allowances = allowances;
        this.failures = failures;
        this.memory = memory;
        this.bots = bots;
    }

    void chargeCommand(PlayerSession session, long id) {
        failures.refuseIfHopeless(new FailedCommands.Key(roomId, session.player, id));
        allowances.spendCommand(sender(session));
    }

    void countFailure(PlayerSession session, long id) {
        failures.count(new FailedCommands.Key(roomId, session.player, id));
    }

    void chargeRefusal(PlayerSession session) {
        allowances.spendRefusal(sender(session));
    }

    void admitWork(PlayerSession session) {
        allowances.requireCells(sender(session), Costs.DEFERRED_CELLS);
        allowances.chargeCells(sender(session), Costs.DEFERRED_CELLS);
    }

    /** For work that has ended, whatever its outcome, and whether or not its sender is still there. */
    void chargeWork(Answer.StartWork start) {
        long replayBytes = start.request().command() instanceof Restore ? journal.replayBytes() : 0;
        allowances.chargeCells(sender(start.sender()), Costs.cells(start.work(), replayBytes));
    }

    /** A deferred command's cells are charged but never refused, because its work has been done. */
    void chargeEffect(PlayerSession session, Effect effect, boolean deferred) {
        if (effect instanceof CellChange change) {
            long cells = change.cellsTouched(game.board());
            if (!deferred) {
                allowances.requireCells(sender(session), cells);
            }
            // Charged first, because working out the memory for a large move is work too.
            allowances.chargeCells(sender(session), cells);
            memory.reserveFor(change, game.roster().get(session.player).colour());
            allowances.spendHistory(sender(session), change.sizeBytes(), effect instanceof UndoOutcome);
        } else if (effect instanceof AddBot) {
            Refusal.unless(
                    bots.hasCapacity(), ErrorCode.BUSY, "The server is running all the bots that it can (--max-bots)");
        }
    }

    void chargeHistory(PlayerSession session, long bytes) {
        allowances.spendHistory(sender(session), bytes, false);
    }

    private Allowances.Sender sender(PlayerSession session) {
        return new Allowances.Sender(roomId, session.address, session.player, session.host);
    }
}
