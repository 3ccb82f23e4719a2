package petri.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import petri.Api;
import petri.course.ProgressStore;
import petri.course.SharedPuzzleStore;
import petri.error.InvalidInputException;
import petri.game.result.SolvedPuzzle;
import petri.journal.RoomStore;
import petri.life.CellList;
import petri.life.TiledCells;
import petri.limits.Limits;
import petri.pattern.Caption;
import petri.runtime.Meters;
import petri.store.codec.CellCodec;
import petri.store.codec.UploadCodec;

/** What the SQL store must do besides, on any database. */
abstract class SqlRoomStoreContract extends RoomStoreContract<SqlRoomStore> {
    Database database;

    /** Opens the same database at each call in a test, and an empty one in the next. */
    abstract Database openDatabase();

    @Override
    protected SqlRoomStore open(Limits limits, InstantSource clock) {
        database = openDatabase();
        return new SqlRoomStore(database, limits, new Meters(new SimpleMeterRegistry()), clock);
    }

    @Override
    protected long uploadBytes(TiledCells cells) {
        return UploadCodec.pack(cells).length;
    }

    @Test
    void anUploadOfRelease1StillOpens() {
        CellList cells = CellList.of(0, 0, 70, 1);
        database.write(handle -> handle.execute(
                "INSERT INTO uploads (handle, expires_at, cells) VALUES ('old', ?, ?)",
                Long.MAX_VALUE,
                CellCodec.pack(cells)));
        assertThat(store.uploadCaption("old")).isEqualTo(Caption.NONE);
        assertThat(store.uploadTiles("old")).isEqualTo(2);
        assertThat(CellList.copyOf(store.getUpload("old"))).isEqualTo(cells);
    }

    @Test
    void progressKeepsTheFewestCellsAndComesOnlyFromTheRoomsWriter() {
        RoomStore.StoredRoom room = store.get(create("a", SETTINGS).id);
        ProgressStore progress = new SqlProgressStore(database);
        for (int cells : List.of(7, 5, 6)) {
            Api.soon(store.append(solving(room, new SolvedPuzzle(1, "block", cells, List.of("ada", "bob")))));
        }
        assertThat(store.claim(room)).isTrue();

        assertThatThrownBy(() ->
                Api.soon(store.append(solving(room, new SolvedPuzzle(2, "block", 4, List.of("ada"))))));

        assertThat(progress.solvedBy("ada")).isEqualTo(Map.of("block", 5)).isEqualTo(progress.solvedBy("bob"));
        store.delete("a");
        assertThat(progress.solvedBy("ada")).isEqualTo(Map.of("block", 5));
    }

    @Test
    void progressIsBoundedForEachKeyAndInAll() {
        ProgressStore progress = new SqlProgressStore(database);
        database.write(handle -> {
            var rows = handle.prepareBatch("INSERT INTO puzzle_progress VALUES ('ada', ?, 3, ?)");
            IntStream.range(0, ProgressStore.MOST_PER_KEY).forEach(age -> rows.add("p" + age, age));
            rows.execute();
            SqlProgressStore.write(handle, new SolvedPuzzle(1, "last", 3, List.of("ada", "bob")), 5000);
            return true;
        });
        assertThat(progress.solvedBy("ada")).hasSize(ProgressStore.MOST_PER_KEY).doesNotContainKey("p0");

        progress.keepNewest(3);

        assertThat(progress.solvedBy("ada")).containsOnlyKeys("last", "p999");
        assertThat(progress.solvedBy("bob")).containsOnlyKeys("last");
    }

    @Test
    void aKeysRoomForAPuzzleIsReplacedOnlyByWhoeverKnewItAndGoesWithTheRoom() {
        ProgressStore progress = new SqlProgressStore(database);
        Stream.of("a", "b").forEach(id -> create(id, SETTINGS));

        assertThat(progress.noteRoom("ada", "block", "a", null)).isTrue();
        assertThat(progress.noteRoom("ada", "block", "b", null)).isFalse();
        assertThat(progress.roomOf("ada", "block")).hasValue("a");
        assertThat(progress.noteRoom("ada", "block", "b", "a")).isTrue();
        store.delete("b");
        assertThat(progress.roomOf("ada", "block")).isEmpty();
    }

    @Test
    void aSharedPuzzleKeepsItsFirstRoomUntilThatGoes() {
        SharedPuzzleStore sharedPuzzles = new SqlSharedPuzzleStore(database, InstantSource.system());
        Stream.of("a", "b").forEach(id -> create(id, SETTINGS));

        assertThat(sharedPuzzles.noteRoom("hash", "a")).isTrue();
        assertThat(sharedPuzzles.noteRoom("hash", "b")).isFalse();
        assertThat(sharedPuzzles.roomOf("hash")).hasValue("a");
        store.delete("a");
        assertThat(sharedPuzzles.roomOf("hash")).isEmpty();
    }

    @Test
    void aRoomWhoseUseIsNotedDoesNotExpire() {
        Stream.of("a", "b").forEach(id -> create(id, SETTINGS));
        database.write(handle -> handle.execute("UPDATE rooms SET used_at = 0"));

        new SqlSharedPuzzleStore(database, InstantSource.fixed(Instant.parse("2030-01-01T00:00:00Z"))).noteUse("a");

        assertThat(store.deleteUnusedFor(Duration.ofDays(1))).containsExactly("b");
    }

    private static RoomStore.Batch solving(RoomStore.StoredRoom room, SolvedPuzzle solved) {
        return new RoomStore.Batch(
                room.id(),
                room.epoch(),
                0,
                List.of(),
                room.summary(),
                null,
                null,
                null,
                null,
                List.of(),
                List.of(solved),
                true);
    }

    @Override
    void restart() {
        closeStore();
        openStore();
    }

    @AfterEach
    @Override
    void closeStore() {
        store.close();
    }

    @Test
    void aDatabaseFromANewerReleaseIsRefused() {
        database.write(handle -> handle.execute("INSERT INTO migrations VALUES (?)", Migrations.FORMAT + 1));
        store.close();

        assertThatThrownBy(this::openDatabase)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("newer release");
    }
}
