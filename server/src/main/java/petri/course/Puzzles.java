package petri.course;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import petri.directory.RoomCreator;
import petri.error.ErrorCode;
import petri.error.InvalidInputException;
import petri.error.Refusal;
import petri.game.puzzle.Puzzle;
import petri.game.puzzle.PuzzleSettings;
import petri.journal.RoomStore;
import petri.protocol.Fields;
import petri.protocol.RoomInfo;

/** Finds the course's puzzles and the shared ones, opens them for a person, and shares new ones. */
public final class Puzzles {
    /** Looks up a room by a code that may be a guess. */
    @FunctionalInterface
    public interface RoomLookup {
        RoomStore.StoredRoom find(String code);
    }

    /** The fewest cells with which a person has solved each puzzle, by its id. */
    public record Progress(SortedMap<String, Integer> solved) {}

    /** What a link to a puzzle tells of it. */
    public record Blurb(String title, String text) {}

    public record Shared(String id, Puzzle puzzle) {}

    /** A person's room for a puzzle. It comes with its {@code hostToken} only when it is new. */
    public record Opened(
            @JsonUnwrapped RoomInfo room, @Nullable String hostToken) {}

    private final RoomStore store;
    private final RoomCreator creator;
    private final ProgressStore progress;
    private final SharedPuzzles sharedPuzzles;

    public Puzzles(RoomStore store, RoomCreator creator, ProgressStore progress, SharedPuzzleStore shared) {
        this.store = store;
        this.creator = creator;
        this.progress = progress;
        sharedPuzzles = new SharedPuzzles(store, creator, shared);
    }

    /** Reads a field that holds a whole puzzle or the id of one. */
    public PuzzleSettings read(Fields in, String field, RoomLookup rooms) {
        if (in.isText(field)) {
            return find(in.text(field), rooms);
        }
        if (!in.isObject(field)) {
            throw in.wrong(field, "a puzzle's id, or a whole puzzle");
        }
        return new PuzzleSettings(PuzzleReader.read(in.object(field)), null);
    }

    /** A puzzle of the course, or a shared one. */
    public Puzzle get(String id, RoomLookup rooms) {
        return find(id, rooms).puzzle();
    }

    public Blurb blurbOf(String id, RoomLookup rooms) {
        Puzzle puzzle = get(id, rooms);
        return new Blurb(puzzle.title(), puzzle.text().isEmpty() ? "A puzzle in the Game of Life." : puzzle.text());
    }

    /** Puts a puzzle of the course, or a shared one, in a room's settings. */
    public PuzzleSettings find(String id, RoomLookup rooms) {
        return Course.find(id).map(puzzle -> new PuzzleSettings(puzzle, id)).orElseGet(() -> findShared(id, rooms));
    }

    public Progress progressOf(String keyHash) {
        return new Progress(progress.solvedBy(keyHash));
    }

    /**
     * A person's own room for a puzzle, which is made the first time.
     *
     * @param fresh whether to leave an earlier room for a new one
     * @param admitNewRoom throws if the caller may make no more
     */
    public Opened open(String id, RoomLookup rooms, String keyHash, boolean fresh, Runnable admitNewRoom) {
        PuzzleSettings wanted = find(id, rooms);
        String puzzle = requireNonNull(wanted.puzzleId());
        String earlier = progress.roomOf(keyHash, puzzle).orElse(null);
        // A later release may have mended the puzzle, of which the earlier room has its old copy.
        Optional<RoomStore.StoredRoom> kept = Optional.ofNullable(fresh ? null : earlier)
                .flatMap(store::find)
                .filter(room -> room.summary().settings().mode().equals(wanted));
        if (kept.isPresent()) {
            return new Opened(kept.get().info(), null);
        }
        admitNewRoom.run();
        RoomCreator.Created made = creator.create(wanted.forRoom(), null);
        if (progress.noteRoom(keyHash, puzzle, made.room().id(), earlier)) {
            return new Opened(made.room(), made.hostToken());
        }
        // Another tab was quicker.
        store.delete(made.room().id());
        return new Opened(
                store.get(progress.roomOf(keyHash, puzzle).orElseThrow(RoomStore::noSuchRoom))
                        .info(),
                null);
    }

    /** Shares the puzzle of a room that has solved it, without the drawing. The room's best answer becomes the par. */
    public Shared share(RoomStore.StoredRoom source, Runnable admitNewRoom) {
        if (!(source.summary().settings().mode() instanceof PuzzleSettings settings)) {
            throw new Refusal(ErrorCode.WRONG_PHASE, "That room is not a puzzle");
        }
        if (settings.puzzleId() != null) {
            return new Shared(settings.puzzleId(), settings.puzzle());
        }
        Integer best = requireNonNull(source.summary().status().outcome()).best();
        if (best == null) {
            throw new Refusal(ErrorCode.WRONG_PHASE, "Solve the puzzle once before you share it");
        }
        Puzzle puzzle = settings.puzzle().withPar(best);
        return new Shared(sharedPuzzles.add(puzzle, admitNewRoom), puzzle);
    }

    private PuzzleSettings findShared(String code, RoomLookup rooms) {
        try {
            return sharedPuzzles.puzzleIn(rooms.find(code)).orElseThrow(RoomStore::noSuchRoom);
        } catch (Refusal refusal) {
            throw refusal.code() == ErrorCode.NO_SUCH_ROOM
                    ? new Refusal(ErrorCode.NOT_FOUND, "There is no puzzle " + InvalidInputException.quote(code))
                    : refusal;
        }
    }
}
