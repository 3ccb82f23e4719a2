package petri.game;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.command.Command;
import petri.game.command.DeferredCommand;
import petri.game.command.Edit;
import petri.game.command.UndoOutcome;
import petri.game.match.Match;
import petri.game.puzzle.PuzzleMode;
import petri.game.result.FinishedMatch;
import petri.game.result.PuzzleOutcome;
import petri.game.result.SolvedPuzzle;
import petri.game.sandbox.Sandbox;
import petri.game.undo.EditStack;
import petri.life.CellList;

/**
 * All that differs between kinds of room. A mode lives in a folder of its own, and this file names it: in
 * {@code permits} and in {@link Kind}. A check changes nothing, and throws the {@link Refusal} that says why not.
 */
public sealed interface Mode permits Sandbox, Match, PuzzleMode {
    /** The modes. A constant's name, in lower case, is the mode's name on the wire and in storage. */
    enum Kind {
        SANDBOX(Sandbox.DEFINITION),
        MATCH(Match.DEFINITION),
        PUZZLE(PuzzleMode.DEFINITION);

        @SuppressWarnings("ImmutableEnumChecker") // A definition holds only classes and unmodifiable lists.
        private final ModeDefinition definition;

        Kind(ModeDefinition definition) {
            this.definition = definition;
        }

        /** The mode that these settings or this state belong to. */
        public static Kind of(Object part) {
            return Stream.of(values())
                    .filter(kind -> kind.definition.settings().isInstance(part)
                            || kind.definition.state().isInstance(part))
                    .findFirst()
                    .orElseThrow();
        }

        public ModeDefinition definition() {
            return definition;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What a checkpoint stores of a mode. */
    interface State {
        Mode resume(GameState game);
    }

    /** Whether this kind of command may be sent now. The sender's rights have been checked. */
    void checkCommand(Player sender, Command command);

    /** Refuses a command that was made for another phase than the present one. A mode with phases numbers them. */
    default void checkStage(long stage) {}

    void checkEdit(Player sender, Edit edit);

    void applyEdit(Player sender, Edit edit);

    /** Whether a player may place cells that are already dying. */
    default boolean takesDyingCells() {
        return false;
    }

    /** Whether the host may change the rule now. */
    default void checkRuleChange() {
        throw new Refusal(ErrorCode.WRONG_PHASE, "Only a sandbox can change its rule");
    }

    /** The edits that players can take back. */
    EditStack edits();

    /** Works out what taking these edits back does, or putting them back. */
    DeferredCommand.Work planUndo(List<Long> edits, boolean stand);

    default void checkUndo(Player sender, UndoOutcome outcome) {}

    void applyUndo(Player sender, UndoOutcome outcome);

    /** Whether generations should pass at the room's rate. */
    boolean isRunning();

    /** The colour for a newcomer who wants to play, which may be a spectator's. */
    int colourForNewcomer();

    State state();

    default void afterEvent() {}

    default void afterGeneration() {}

    /** Whether the room should apply {@link Event.SecondPassed} each second. */
    default boolean needsClock() {
        return false;
    }

    default void secondPassed() {}

    /** Whether the mode still plays by the rules of the older release that stored it, as its journal must be replayed. */
    default boolean needsUpgrade() {
        return false;
    }

    default void upgrade() {}

    /** Empty for a mode that is not played in phases. */
    default Optional<Phase> phase() {
        return Optional.empty();
    }

    /** What is to outlast the room, from the event or generation that finishes a match until the next match begins. */
    default Optional<FinishedMatch> finishedMatch() {
        return Optional.empty();
    }

    /** Cells that players have marked over the board, which everyone in the room sees, and which are not on it. */
    default CellList marks() {
        return CellList.EMPTY;
    }

    /** Empty for a mode that judges no answers. */
    default Optional<PuzzleOutcome> outcome() {
        return Optional.empty();
    }

    /** What is to outlast the room of the latest attempt that solved its puzzle. */
    default Optional<SolvedPuzzle> solvedPuzzle() {
        return Optional.empty();
    }

    /** What players are shown besides the board. */
    default List<Disclosure> disclosures() {
        return List.of();
    }

    /** Whether a player's cursor is shown only to players of the same colour. */
    default boolean hidesCursors() {
        return false;
    }

    /** Whether what a player is aiming is shown only to players of the same colour. */
    default boolean hidesGhosts() {
        return false;
    }

    /** Whether an absent player has a place to come back to. */
    default boolean keepsPlaceFor(Player absent) {
        return !absent.spectates();
    }

    /** Whether players of one colour are a team, who may talk among themselves. */
    default boolean hasTeams() {
        return false;
    }

    /** Whether the list of players includes those who are not connected. */
    default boolean listsAbsentPlayers() {
        return false;
    }
}
