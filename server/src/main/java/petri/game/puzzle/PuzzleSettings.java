package petri.game.puzzle;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Mode;
import petri.game.settings.ModeSettings;
import petri.game.settings.Settings;
import petri.game.settings.SettingsInput;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.World;

/**
 * A room's own copy of its puzzle, so that its history stays true whatever becomes of the original.
 *
 * @param puzzleId the original's id in the course, or the code under which it is shared; null if it was given whole
 */
public record PuzzleSettings(Puzzle puzzle, @Nullable String puzzleId) implements ModeSettings {
    static Settings read(SettingsInput input) {
        PuzzleSettings own = input.document("puzzle", PuzzleSettings.class);
        Refusal.unless(
                input.world(own.puzzle.board()).equals(own.puzzle.board()),
                ErrorCode.BAD_MESSAGE,
                "A puzzle has its own board and rule, which \"puzzle.board\" gives");
        return own.forRoom();
    }

    /** All the settings of a new room for this puzzle. */
    public Settings forRoom() {
        return Settings.of(puzzle.title(), puzzle.board(), puzzle.rate(), this);
    }

    @Override
    public Mode.State initialState(World world) {
        return PuzzleState.INITIAL;
    }

    @Override
    public BoardImage startingBoard(BoardImage offered) {
        Board board = new Board(puzzle.board());
        puzzle.paint(board, CellList.EMPTY);
        return board.image();
    }

    @Override
    public void checkStartingPattern() {
        throw new Refusal(ErrorCode.BAD_MESSAGE, "A puzzle has its own starting cells, so it takes no \"pattern\"");
    }

    @Override
    public List<Rect> focus() {
        return Stream.concat(puzzle.zones().stream(), puzzle.start().bounds().stream())
                .toList();
    }

    @Override
    public boolean followsRunningSetting() {
        return true;
    }
}
