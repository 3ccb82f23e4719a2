package petri.course;

import java.util.Optional;
import petri.directory.RoomCreator;
import petri.game.command.SettingsChange;
import petri.game.puzzle.Puzzle;
import petri.game.puzzle.PuzzleSettings;
import petri.journal.RoomStore;
import petri.protocol.Json;
import petri.runtime.Tokens;

/**
 * Keeps the shared puzzles. Each is a closed room without a host, which nobody plays in. Its id is that room's code, so the
 * limits on rooms, their expiry and their deletion all hold for it. Its title is that room's name, which the operator may change.
 */
final class SharedPuzzles {
    private static final SettingsChange CLOSING = new SettingsChange(null, null, null, null, true, null, null);

    private final RoomStore rooms;
    private final RoomCreator creator;
    private final SharedPuzzleStore store;

    SharedPuzzles(RoomStore rooms, RoomCreator creator, SharedPuzzleStore store) {
        this.rooms = rooms;
        this.creator = creator;
        this.store = store;
    }

    /**
     * Returns the puzzle's id, which is the same each time.
     *
     * @param admitNewRoom throws if the caller may make no more
     */
    String add(Puzzle puzzle, Runnable admitNewRoom) {
        String hash = Tokens.hash(Json.write(puzzle));
        Optional<String> earlier = store.roomOf(hash);
        if (earlier.isPresent()) {
            store.noteUse(earlier.get());
            return earlier.get();
        }
        admitNewRoom.run();
        RoomStore.NewRoom made = creator.draftWithoutHost(
                new PuzzleSettings(puzzle, null).forRoom().with(CLOSING));
        if (!rooms.create(made)) {
            throw RoomStore.idTaken();
        }
        if (store.noteRoom(hash, made.room().id())) {
            return made.room().id();
        }
        // Another request was quicker.
        rooms.delete(made.room().id());
        return store.roomOf(hash).orElseThrow(RoomStore::noSuchRoom);
    }

    /** The shared puzzle that a room holds, if it is such a room. This counts as a use. */
    Optional<PuzzleSettings> puzzleIn(RoomStore.StoredRoom room) {
        if (RoomCreator.hasHost(room) || !(room.summary().settings().mode() instanceof PuzzleSettings shared)) {
            return Optional.empty();
        }
        store.noteUse(room.id());
        return Optional.of(new PuzzleSettings(
                shared.puzzle().withTitle(room.summary().settings().name()), room.id()));
    }
}
