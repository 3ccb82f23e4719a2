package petri.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.PetriProcess;
import petri.Script;
import petri.TestServer;
import petri.limits.Limits;
import petri.store.sqlite.DataFolder;

/** A full disk is reported and can be freed, and deleted rooms give their space back. */
class DiskSpaceTest {
    private static long nearlyEmpty;

    @TempDir
    Path scratch;

    /** Every table and index takes a page, also while it is empty. */
    @BeforeAll
    static void measureANewFile(@TempDir Path folder) {
        new DataFolder(folder).open().close();
        nearlyEmpty = folder.resolve("petri.db").toFile().length() + 64 * 1024;
    }

    @Test
    void anIdleServerIsUnreadyForAsLongAsItsDiskIsFull() throws IOException {
        try (PetriProcess process = serveOnSmallDisk();
                Api api = process.api()) {
            assertThat(api.get("/readyz").status()).isEqualTo(200);
            Path filler = smallDisk().file(process, "filler");
            Api.eventually(() -> {
                fill(filler);
                assertThat(api.get("/readyz").body()).contains("503", "The disk is full");
            });
            Files.delete(filler);
            Api.eventually(() -> assertThat(api.get("/readyz").status()).isEqualTo(200));
        }
    }

    @Test
    void aDiskThatSomethingElseHasFilledLetsRoomsBeDeleted() throws IOException {
        try (PetriProcess process = serveOnSmallDisk();
                Api api = process.api()) {
            Api.Made soup = soup(api);
            List<Api.Made> doomed = List.of(api.create("{}"), fork(api, soup), fork(api, soup), fork(api, soup));
            Api.Made kept = fork(api, soup);
            // This empties the log, so that the next write must find new space.
            delete(api, soup);
            Api.eventually(
                    () -> assertThat(smallDisk().file(process, "petri.db-wal")).isEmptyFile());
            fill(smallDisk().file(process, "filler"));
            assertThat(api.post("/api/rooms", "{}").status()).isEqualTo(503);

            doomed.forEach(room -> delete(api, room));
            Api.eventually(() -> assertThat(api.get("/readyz").status()).isEqualTo(200));
            api.script(kept, "'view':{'x':0,'y':0,'width':1,'height':1}").act("toggle", "'x':1,'y':1");
        }
    }

    @Test
    void aDiskThatRoomsHaveFilledIsFreedByDeletingThem() throws IOException {
        try (PetriProcess process = serveOnSmallDisk();
                Api api = process.api()) {
            Api.Made soup = soup(api);
            List<Api.Made> forks = new ArrayList<>();
            Api.Reply reply;
            while ((reply = api.post(soup.path() + "/fork", "{}")).status() == 201) {
                forks.add(made(reply));
            }
            assertThat(reply.body()).contains("storage_failed");
            Api.eventually(() -> {
                api.post(soup.path() + "/fork", "{}");
                assertThat(api.get("/readyz").body()).contains("The disk is full");
            });

            forks.subList(0, 5).forEach(room -> delete(api, room));
            Api.eventually(() -> assertThat(api.get("/readyz").status()).isEqualTo(200));
            fork(api, soup);
        }
    }

    @Test
    void deletedRoomsGiveTheirDiskBackWhileOthersPlay() {
        try (TestServer server = new TestServer(data())) {
            List<Api.Made> doomed = largeRooms(server);
            Api.Made kept = server.create("{}");
            Script ada = server.script(kept);
            doomed.forEach(room -> delete(server, room));
            ada.act("scatter", "'percent':30");
            Api.eventually(() -> assertThat(storedBytes()).isLessThan(nearlyEmpty));
            server.restart();
            assertThat(server.script(kept).board()).isEqualTo(ada.board());
        }
    }

    @Test
    void aLongReadDelaysShrinkingButNoCommit() {
        try (TestServer server = new TestServer(data())) {
            List<Api.Made> doomed = largeRooms(server);
            try (Handle backup = sql().open()) {
                backup.begin()
                        .select("SELECT COUNT(*) FROM rooms")
                        .mapTo(Long.class)
                        .one();
                doomed.forEach(room -> delete(server, room));
                server.script(server.create("{'running':true}"))
                        .latest("diff", diff -> diff.get("generation").asInt() > 30);
                backup.rollback();
            }
            Api.eventually(() ->
                    assertThat(data().resolve("petri.db").toFile().length()).isLessThan(nearlyEmpty));
        }
    }

    @Test
    void expiredRoomsGiveTheirDiskBack() {
        try (TestServer server = new TestServer(data())) {
            largeRooms(server);
        }
        sql().useHandle(handle -> handle.execute("UPDATE rooms SET used_at = 0"));
        try (TestServer server = new TestServer(data(), "--expire-days", "1")) {
            Api.eventually(() -> assertThat(storedBytes()).isLessThan(nearlyEmpty));
            server.create("{}");
        }
    }

    @Test
    void aFolderFromRelease1GivesBackWhatWasDeletedThenAndWhatIsDeletedNow() throws IOException {
        Files.copy(
                Path.of("src/test/resources/format-1/petri.db"),
                Files.createDirectory(data()).resolve("petri.db"));
        sql().useHandle(handle -> {
            handle.execute("INSERT INTO uploads VALUES ('deleted', 0, randomblob(2000000))");
            handle.execute("DELETE FROM uploads WHERE handle = 'deleted'");
        });
        assertThat(storedBytes()).isGreaterThan(Limits.MIB);
        try (TestServer server = new TestServer(data())) {
            Api.eventually(() -> assertThat(storedBytes()).isLessThan(nearlyEmpty));
            largeRooms(server).forEach(room -> delete(server, room));
            Api.eventually(() -> assertThat(storedBytes()).isLessThan(nearlyEmpty));
        }
    }

    private List<Api.Made> largeRooms(Api api) {
        Api.Made soup = soup(api);
        List<Api.Made> rooms = List.of(soup, fork(api, soup), fork(api, soup), fork(api, soup), fork(api, soup));
        assertThat(storedBytes()).isGreaterThan(2 * Limits.MIB);
        return rooms;
    }

    /** Each fork of it takes half a MiB. */
    private static Api.Made soup(Api api) {
        Api.Made room = api.create("{'width':2048,'height':2048}");
        api.script(room, "'view':{'x':0,'y':0,'width':1,'height':1}").act("scatter", "'percent':50");
        return room;
    }

    private static Api.Made fork(Api api, Api.Made room) {
        Api.Reply reply = api.post(room.path() + "/fork", "{}");
        assertThat(reply.status()).as(reply.body()).isEqualTo(201);
        return made(reply);
    }

    private static Api.Made made(Api.Reply reply) {
        return new Api.Made(
                reply.json().get("id").asText(), reply.json().get("hostToken").asText());
    }

    private static void delete(Api api, Api.Made room) {
        Api.Reply reply =
                api.request("DELETE", room.path(), new byte[0], "Authorization", "Bearer " + room.hostToken());
        assertThat(reply.status()).as(reply.body()).isEqualTo(204);
    }

    private static void fill(Path file) {
        assertThatIOException().isThrownBy(() -> {
            try (OutputStream out = Files.newOutputStream(file)) {
                out.write(new byte[(int) (16 * Limits.MIB)]);
            }
        });
    }

    private long storedBytes() {
        return Stream.of("petri.db", "petri.db-wal")
                .mapToLong(name -> data().resolve(name).toFile().length())
                .sum();
    }

    private Path data() {
        return scratch.resolve("data");
    }

    private Jdbi sql() {
        return Jdbi.create("jdbc:sqlite:" + data().resolve("petri.db"));
    }

    private PrivateDisk smallDisk() {
        return new PrivateDisk(data(), "size=8m");
    }

    private PetriProcess serveOnSmallDisk() throws IOException {
        return new PetriProcess(
                scratch, smallDisk().running(PetriProcess.command("--port", "0", "--data", data().toString())));
    }
}
