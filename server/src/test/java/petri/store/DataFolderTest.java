package petri.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Api;
import petri.PetriProcess;
import petri.Programs;
import petri.Script;
import petri.TestServer;
import petri.store.sqlite.DataFolder;

/** What is wrong with a data folder, or with the system under it, is named. */
class DataFolderTest {
    private static final int PAGE_BYTES = 4096;

    @TempDir
    Path scratch;

    @Test
    void aRoomOnZeroedPagesIsCalledDamagedAndNamedInTheLog() throws IOException {
        List<Api.Made> rooms = oneDamagedRoomAndOneSound();
        String id = rooms.get(0).id();
        try (PetriProcess process = new PetriProcess(scratch, new ProcessBuilder(serve()));
                Api api = process.api()) {
            Script visitor = api.connect(id).hello();
            assertThat(visitor.closeCode()).isEqualTo(4006);
            assertThat(process.err()).contains(id + " is damaged");
            assertThat(api.get(rooms.get(0).path() + "/pattern.rle").body()).contains("room_damaged");
            api.script(rooms.get(1)).act("toggle", "'x':1,'y':1");
            assertThat(api.get("/readyz").status()).isEqualTo(200);
        }
    }

    @Test
    void aRoomOnZeroedPagesDoesNotKeepOthersFromExpiring() throws IOException {
        Api.Made sound = oneDamagedRoomAndOneSound().get(1);
        sql().useHandle(handle -> handle.execute("UPDATE rooms SET used_at = 0"));
        try (TestServer server = new TestServer(data(), "--expire-days", "1")) {
            Api.eventually(() -> assertThat(server.get(sound.path()).status()).isEqualTo(404));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aFileThatWasCutOffIsRefusedAndItsLogIsKept(int bytes) throws IOException {
        Files.createDirectory(data());
        Files.write(file(), new byte[bytes]);
        Path log = Files.writeString(data().resolve("petri.db-wal"), "the latest commits");
        DataFolder folder = new DataFolder(data());
        String cause = "petri.db is damaged: it has been cut to " + bytes;
        assertThatThrownBy(() -> new TestServer(data())).hasMessageContaining(cause);
        assertThatThrownBy(folder::openCopy).hasMessageContaining(cause);
        assertThatThrownBy(() -> folder.backUpTo(scratch.resolve("backup"))).hasMessageContaining(cause);
        assertThat(log).hasContent("the latest commits");

        Files.delete(file());
        try (TestServer server = new TestServer(data())) {
            server.create("{}");
        }
    }

    @Test
    void aServerIsUnreadyForAsLongAsItsFileIsReadOnly() {
        Programs.require("setpriv");
        new TestServer(data()).close();
        assertThat(file().toFile().setReadOnly()).isTrue();
        List<String> command = serve();
        if (Files.isWritable(file())) {
            // Root writes to any file unless it gives up that right.
            command.addAll(0, List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"));
        }
        try (PetriProcess process = new PetriProcess(scratch, new ProcessBuilder(command));
                Api api = process.api()) {
            assertThat(api.get("/readyz").body()).contains("503", "read-only");
            assertThat(file().toFile().setWritable(true)).isTrue();
            Api.eventually(() -> assertThat(api.get("/readyz").status()).isEqualTo(200));
            api.create("{}");
        }
    }

    @Test
    void commitsAskForTheSyncThatMacOsNeeds() {
        try (Database database = new DataFolder(data()).open()) {
            assertThat(database.<Integer>write(handle -> handle.select("PRAGMA fullfsync")
                            .mapTo(Integer.class)
                            .one()))
                    .isEqualTo(1);
        }
    }

    @Test
    void aTemporaryFolderThatIsNoexecIsNamed() throws IOException {
        Path temporary = scratch.resolve("tmp");
        List<String> command = serve();
        command.add(1, "-Djava.io.tmpdir=" + temporary);
        try (PetriProcess process = new PetriProcess(scratch, new PrivateDisk(temporary, "noexec").running(command))) {
            assertThat(process.exitCode()).isEqualTo(1);
            assertThat(process.err()).hasLineCount(1).contains(temporary + " is mounted noexec", "org.sqlite.tmpdir");
        }
    }

    @Test
    void aTemporaryFolderThatIsMissingIsNamed() {
        List<String> command = serve();
        command.add(1, "-Dorg.sqlite.tmpdir=" + scratch.resolve("missing"));
        try (PetriProcess process = new PetriProcess(scratch, new ProcessBuilder(command))) {
            assertThat(process.exitCode()).isEqualTo(1);
            assertThat(process.err()).hasLineCount(1).contains("missing cannot be written");
        }
    }

    /** Zeroes a page in the middle of the first room's journal, which SQLite itself then calls corrupt. */
    private List<Api.Made> oneDamagedRoomAndOneSound() throws IOException {
        List<Api.Made> rooms;
        try (TestServer server = new TestServer(data())) {
            Api.Made damaged = server.create("{}");
            Script ada = server.script(damaged);
            for (int i = 0; i < 200; i++) {
                ada.act("toggle", "'x':1,'y':1");
            }
            rooms = List.of(damaged, server.create("{}"));
        }
        long page = sql().withHandle(handle -> handle.select(
                        "SELECT pageno FROM dbstat WHERE name = 'journal' AND pagetype = 'leaf' ORDER BY path LIMIT 1 OFFSET 1")
                .mapTo(Long.class)
                .one());
        try (RandomAccessFile file = new RandomAccessFile(file().toFile(), "rw")) {
            file.seek((page - 1) * PAGE_BYTES);
            file.write(new byte[PAGE_BYTES]);
        }
        return rooms;
    }

    private List<String> serve() {
        return new ArrayList<>(PetriProcess.command("--port", "0", "--data", data().toString()));
    }

    private Path data() {
        return scratch.resolve("data");
    }

    private Path file() {
        return data().resolve("petri.db");
    }

    private Jdbi sql() {
        return Jdbi.create("jdbc:sqlite:" + file());
    }
}
