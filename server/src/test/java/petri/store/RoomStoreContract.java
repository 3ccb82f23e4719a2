package petri.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import petri.Api;
import petri.chat.ChatLine;
import petri.chat.ChatLog;
import petri.error.Refusal;
import petri.error.StorageException;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Game;
import petri.game.Moment;
import petri.game.command.SettingsChange;
import petri.game.command.Toggle;
import petri.game.sandbox.SandboxSettings;
import petri.game.settings.Settings;
import petri.journal.RoomStore;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.life.Overview;
import petri.life.TiledCells;
import petri.life.World;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.pattern.Caption;
import petri.pattern.Samples;
import petri.protocol.Json;

/** What every store must do. */
public abstract class RoomStoreContract<S extends RoomStore> {
    static final Settings SETTINGS = SandboxSettings.forRoom("Room", World.torus(64, 64));

    private static final CellList GLIDER = CellList.of(1, 0, 2, 1, 0, 2, 1, 2, 2, 2);

    protected S store;

    private volatile Instant now = Instant.parse("2030-01-01T00:00:00Z");

    /** Opens a store that is empty at the first call in each test. */
    protected abstract S open(Limits limits, InstantSource clock);

    /** The space that this store counts for an upload. */
    protected abstract long uploadBytes(TiledCells cells);

    /** Closes the store and opens it again, if it is one that outlasts that. */
    void restart() {}

    @AfterEach
    void closeStore() {}

    @BeforeEach
    void openStore() {
        openStore(Limits.DEFAULT);
    }

    @Test
    void aRoomComesBackAsItWasStored() {
        BatchMaker maker = create("a", SETTINGS);
        RoomStore.Batch first = maker.batch(300, true);
        Api.soon(store.append(first));
        RoomStore.Batch second = maker.batch(2, false);
        Api.soon(store.append(second));

        restart();

        assertThat(store.get("a"))
                .isEqualTo(new RoomStore.StoredRoom("a", "hash", 0, second.position(), second.summary()));
        assertThat(journal("a", 0))
                .isEqualTo(Stream.concat(first.entries().stream(), second.entries().stream())
                        .toList());
        RoomStore.CheckpointKey newest =
                store.checkpointBefore("a", maker.game.moment()).orElseThrow();
        assertThat(newest.position()).isEqualTo(first.position());
        Checkpoint read = store.checkpoint(newest).orElseThrow();
        assertThat(read.state()).isEqualTo(first.checkpoint().state());
        assertThat(CellList.copyOf(new Game(read).board()))
                .isEqualTo(CellList.copyOf(new Game(first.checkpoint()).board()));
        assertThat(store.checkpointBefore("a", new Moment(0, 299))).isEqualTo(store.oldestCheckpoint("a"));
        assertThat(Json.write(store.thumbnail("a").orElseThrow())).isEqualTo(Json.write(second.thumbnail()));
        assertThat(store.timeline("a")).contains(second.timeline());
        assertThat(store.chat("a")).isEqualTo(second.chat());
        assertThat(read.undo()).isNull();
        assertThat(store.undoLog(newest).orElseThrow().edits())
                .isEqualTo(first.checkpoint().undo().edits());
        assertThat(store.undoLog(store.oldestCheckpoint("a").orElseThrow())).isEmpty();
        assertThat(store.find("b")).isEmpty();
    }

    @Test
    void theSearchIgnoresCaseAccentsAndComposition() {
        create("a", listed("ΚΟΣΜΟΣ"));
        create("b", listed("İzmir"));
        create("c", listed("Caf\u00e9"));
        create("d", listed("Cafe\u0301 Straße"));
        Map.of(
                        List.of("ΚΟΣ", "κος", "κόσμος"), List.of("a"),
                        List.of("izmir", "IZMIR", "ızmır"), List.of("b"),
                        List.of("Caf\u00e9", "CAFE\u0301", "cafe"), List.of("c", "d"),
                        List.of("STRASSE", "STRAẞE"), List.of("d"),
                        List.of("％", "＿"), List.<String>of())
                .forEach((texts, found) -> texts.forEach(
                        text -> assertThat(ids(text, 0, 9)).as(text).isEqualTo(found)));
    }

    @Test
    void anIdIsGivenOnce() {
        BatchMaker maker = create("a", SETTINGS);
        RoomStore.StoredRoom rival = new RoomStore.StoredRoom("a", "other", 0, 0, maker.summary());

        assertThat(store.create(new RoomStore.NewRoom(rival, maker.game.checkpoint(), maker.thumbnail(), Caption.NONE)))
                .isFalse();
        assertThat(store.get("a").hostTokenHash()).isEqualTo("hash");
    }

    @Test
    void aClaimFencesOffTheEarlierWriter() {
        BatchMaker stale = create("a", SETTINGS);
        BatchMaker bystander = create("b", SETTINGS);
        assertThat(store.claim(store.get("a"))).isTrue();
        RoomStore.StoredRoom claimed = store.get("a");
        String thumbnail = Json.write(store.thumbnail("a").orElseThrow());

        CompletableFuture<Void> fenced = store.append(stale.batch(3, true));
        Api.soon(store.append(bystander.batch(3, true)));

        assertThatThrownBy(() -> Api.soon(fenced)).hasCauseInstanceOf(Refusal.class);
        assertThat(store.get("a")).isEqualTo(claimed);
        assertThat(journal("a", 0)).isEmpty();
        assertThat(store.checkpointBefore("a", Moment.endOf(9))).isEqualTo(store.oldestCheckpoint("a"));
        assertThat(Json.write(store.thumbnail("a").orElseThrow())).isEqualTo(thumbnail);
    }

    @Test
    void ofAClaimAndAnAppendThatRaceExactlyOneWins() {
        for (int race = 0; race < 30; race++) {
            BatchMaker maker = create("r" + race, SETTINGS);
            RoomStore.StoredRoom seen = store.get(maker.id);

            CompletableFuture<Boolean> appended =
                    store.append(maker.batch(1, false)).handle((done, failure) -> failure == null);
            CompletableFuture<Boolean> rival = CompletableFuture.supplyAsync(() -> store.claim(seen));

            assertThat(List.of(store.claim(seen), Api.soon(rival), Api.soon(appended)))
                    .containsOnlyOnce(true);
        }
    }

    @Test
    void aClaimFailsIfGenerationsWereStoredSinceTheRead() {
        BatchMaker maker = create("a", SETTINGS);
        RoomStore.StoredRoom seen = store.get("a");
        maker.game.step(Integer.MAX_VALUE);
        Api.soon(store.append(maker.batch(0, false)));

        assertThat(store.claim(seen)).isFalse();
    }

    @Test
    void aBatchThatFailsStoresNothingAndHarmsNoOther() {
        BatchMaker maker = create("a", SETTINGS);
        BatchMaker bystander = create("b", SETTINGS);
        RoomStore.Batch once = maker.batch(1, false);
        Api.soon(store.append(once));
        long bytes = store.usage().bytes();

        assertThatThrownBy(() -> Api.soon(store.append(once)))
                .cause()
                .isInstanceOf(StorageException.class)
                .hasMessageNotContaining("\\x");
        assertThat(store.usage().bytes()).isEqualTo(bytes);
        CompletableFuture<Void> again = store.append(once);
        Api.soon(store.append(bystander.batch(1, false)));
        assertThatThrownBy(() -> Api.soon(again)).hasCauseInstanceOf(StorageException.class);
    }

    @Test
    void historyIsPrunedOldestFirstAndStaysReplayable() {
        closeStore();
        Limits limits = Limits.DEFAULT.with(Limit.HISTORY_KIB, 8);
        openStore(limits);
        BatchMaker maker = create("a", SETTINGS);
        for (int i = 0; i < 20; i++) {
            Api.soon(store.append(maker.batch(20, true)));
        }

        RoomStore.CheckpointKey oldest = store.oldestCheckpoint("a").orElseThrow();
        assertThat(oldest.position()).isBetween(1L, maker.position - 1);
        assertThat(store.usage().bytes()).isBetween(1L, limits.historyBytes());
        assertThat(store.usage().otherBytes()).isPositive();
        assertThat(store.checkpointBefore("a", Moment.START)).isEmpty();
        assertThat(store.entriesAfter("a", 0).get(0).position()).isEqualTo(oldest.position() + 1);
        Game replayed = new Game(store.checkpoint(oldest).orElseThrow());
        journal("a", oldest.position()).forEach(entry -> replayed.apply(entry.event()));
        assertThat(CellList.copyOf(replayed.board())).isEqualTo(CellList.copyOf(maker.game.board()));

        Api.soon(store.append(maker.batch(500, true)));
        assertThat(store.oldestCheckpoint("a").orElseThrow().position()).isEqualTo(maker.position);
    }

    @Test
    void theListHasListedRoomsTheBusiestFirstAndSearchesPlainText() {
        create("hidden", SETTINGS);
        create("a", listed("Alpha 100%"));
        create("b", listed("Bravo_Ünïcode 🦠"));
        Api.soon(store.append(create("c", listed("Charlie's \\ !")).batch(1, false)));

        assertThat(ids("", 0, 10)).containsExactly("c", "a", "b");
        assertThat(ids("", 1, 1)).containsExactly("a");
        assertThat(store.list(RoomStore.Scope.LISTED, "", 3, 1)).isEqualTo(new RoomStore.Listing(List.of(), 3));
        Map.of("ALPHA", "a", "%", "a", "_", "b", "üNÏ", "b", "🦠", "b", "'", "c", "\\", "c", "!", "c", "al\0pha", "a")
                .forEach((text, id) -> assertThat(ids(text, 0, 10)).as(text).containsExactly(id));

        now = now.plusSeconds(60);
        assertThat(ids("", 0, 10)).as("A crash leaves no players behind").containsExactly("a", "b", "c");
        assertThat(store.get("c").summary().status().players()).isZero();
    }

    @Test
    void deletionAndExpiryLeaveNothingOfARoom() {
        BatchMaker deleted = create("deleted", SETTINGS);
        Api.soon(store.append(deleted.batch(2, true)));
        Api.soon(store.append(create("old", SETTINGS).batch(2, true)));
        BatchMaker used = create("used", SETTINGS);
        now = now.plus(Duration.ofDays(2));
        Api.soon(store.append(used.batch(1, false)));

        assertThat(store.nameplate("deleted").map(RoomStore.Nameplate::name)).contains(SETTINGS.name());
        store.delete("deleted");

        assertThat(store.nameplate("deleted")).isEmpty();
        assertThat(store.deleteUnusedFor(Duration.ofDays(1))).containsExactly("old");
        assertThatThrownBy(() -> Api.soon(store.append(deleted.batch(1, true)))).hasCauseInstanceOf(Refusal.class);
        assertThat(store.usage().rooms()).isEqualTo(1);
        for (String id : List.of("deleted", "old")) {
            assertThat(List.of(store.find(id), store.oldestCheckpoint(id), store.thumbnail(id), store.timeline(id)))
                    .allMatch(Optional::isEmpty);
            assertThat(journal(id, 0)).isEmpty();
        }
    }

    @Test
    void aLargeUploadKeepsItsColoursAndTellsItsSize() {
        TiledCells.Builder builder = new TiledCells.Builder();
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            builder.add(random.nextInt(640) - 320, random.nextInt(128) - 64, 1 + random.nextInt(9));
        }
        TiledCells cells = builder.build(true);
        assertThat(store.putUpload("large", cells, Caption.NONE, Limits.MIB)).isTrue();
        assertThat(store.uploadTiles("large")).isEqualTo(20);
        assertThat(CellList.copyOf(store.getUpload("large"))).isEqualTo(CellList.copyOf(cells));
    }

    @Test
    void anUploadAndARoomKeepACaptionUntilTheyGo() {
        Caption caption = new Caption("Gl\u00e9der", null, List.of("It's \"small\"", "", "'); DROP TABLE rooms"));
        TiledCells glider = Samples.tiled(GLIDER);
        assertThat(store.putUpload("named", glider, caption, uploadBytes(glider) + 1))
                .isFalse();
        assertThat(store.putUpload("named", glider, caption, Limits.MIB)).isTrue();
        assertThat(store.putUpload("bare", glider, Caption.NONE, Limits.MIB)).isTrue();
        BatchMaker maker = create("plain", SandboxSettings.forRoom("Plain", World.torus(8, 8)));
        long before = store.usage().otherBytes();
        RoomStore.StoredRoom room = new RoomStore.StoredRoom("named", "hash", 0, 0, maker.summary());
        assertThat(store.create(new RoomStore.NewRoom(room, maker.game.checkpoint(), maker.thumbnail(), caption)))
                .isTrue();
        restart();

        assertThat(List.of(store.uploadCaption("named"), store.caption("named")))
                .containsOnly(caption);
        assertThat(List.of(store.uploadCaption("bare"), store.caption("plain"))).containsOnly(Caption.NONE);
        assertThat(store.usage().otherBytes()).isGreaterThan(2 * before);
        store.delete("named");
        assertThat(store.caption("named")).isEqualTo(Caption.NONE);
    }

    @Test
    void uploadsLastAnHourAndShareABudget() {
        TiledCells glider = Samples.tiled(GLIDER);
        long budget = uploadBytes(glider) + 1;

        assertThat(store.putUpload("first", glider, Caption.NONE, budget)).isTrue();
        assertThat(store.putUpload("second", glider, Caption.NONE, budget)).isFalse();
        assertThat(store.upload("first").map(CellList::copyOf)).contains(CellList.copyOf(glider));
        assertThat(store.uploadTiles("first")).isOne();
        assertThat(store.uploadTiles("second")).isZero();
        assertThat(store.upload("sec\0ond")).isEmpty();

        now = now.plus(Duration.ofMinutes(61));
        assertThat(store.upload("first")).isEmpty();
        assertThat(store.putUpload("second", glider, Caption.NONE, budget)).isTrue();
    }

    BatchMaker create(String id, Settings settings) {
        BatchMaker maker = new BatchMaker(id, new Game(Checkpoint.initial(settings, BoardImage.EMPTY)));
        RoomStore.StoredRoom room = new RoomStore.StoredRoom(id, "hash", 0, 0, maker.summary());
        assertThat(store.create(new RoomStore.NewRoom(room, maker.game.checkpoint(), maker.thumbnail(), Caption.NONE)))
                .isTrue();
        return maker;
    }

    private void openStore(Limits limits) {
        store = open(limits, () -> now);
    }

    private static Settings listed(String name) {
        return SETTINGS.with(new SettingsChange(name, true, null, null, null, null, null));
    }

    private List<String> ids(String text, int offset, int limit) {
        return store.list(RoomStore.Scope.LISTED, text, offset, limit).rooms().stream()
                .map(RoomStore.StoredRoom::id)
                .toList();
    }

    private List<RoomStore.Entry> journal(String id, long after) {
        List<RoomStore.Entry> page = store.entriesAfter(id, after);
        return page.isEmpty()
                ? page
                : Stream.concat(page.stream(), journal(id, after + page.size()).stream())
                        .toList();
    }

    /** Plays a room at epoch 0, and makes its batches. */
    static final class BatchMaker {
        final String id;
        final Game game;
        long position;

        BatchMaker(String id, Game game) {
            this.id = id;
            this.game = game;
        }

        RoomStore.Batch batch(int toggles, boolean withCheckpoint) {
            List<RoomStore.Entry> entries = new ArrayList<>();
            if (position == 0 && toggles > 0) {
                entries.add(play(new Event.Joined("p1", "Ada", 1, "token")));
            }
            for (int i = 0; i < toggles; i++) {
                entries.add(play(new Event.Accepted("p1", position, new Toggle((int) position, (int) position / 64))));
            }
            return new RoomStore.Batch(
                    id,
                    0,
                    position,
                    entries,
                    summary(),
                    withCheckpoint ? game.checkpoint() : null,
                    thumbnail(),
                    game.timeline().state(),
                    new ChatLog.State(List.of(new ChatLog.Entry(
                            new ChatLine("p1", "p1", "Ada", 1, false, true, "At " + position), List.of("p2")))),
                    List.of(),
                    List.of(),
                    true);
        }

        RoomStore.Summary summary() {
            return RoomStore.Summary.of(game, false, 0);
        }

        Overview thumbnail() {
            return Overview.of(game.board(), 8);
        }

        private RoomStore.Entry play(Event event) {
            game.apply(event);
            return new RoomStore.Entry(
                    ++position, game.moment(), event, game.board().checksum());
        }
    }
}
