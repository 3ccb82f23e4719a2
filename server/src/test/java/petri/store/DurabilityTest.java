package petri.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Api;
import petri.PetriProcess;
import petri.Programs;
import petri.Script;
import petri.TestOperator;
import petri.TestServer;
import petri.client.RoomClient;
import petri.game.command.Toggle;
import petri.store.sqlite.DataFolder;

/** What is promised about the data folder, shown on real servers and real files. */
class DurabilityTest {
    @TempDir
    Path scratch;

    @Test
    void aKilledServerLosesNothingAcknowledgedAndATerminatedOneSaysSo() throws IOException {
        Api.Made room;
        Script ada;
        try (PetriProcess first = serve()) {
            Api api = first.api();
            room = api.create("{}");
            ada = api.host(room);
            ada.act("scatter", "'percent':30");
            ada.act("step", "'generations':2500");
            ada.act("configure", "'name':'Kept'");
            ada.act("profile", "'colour':5");
            ada.act("toggle", "'x':7,'y':7");
        }
        try (PetriProcess second = serve()) {
            Script again = second.api().script(room, ada.tokenField());
            assertThat(again.board()).isEqualTo(ada.board());
            assertThat(Stream.of("/epoch", "/lastId", "/player/colour", "/room/name", "/room/generation")
                            .map(path -> again.welcome().at(path).asText()))
                    .containsExactly("2", "5", "5", "Kept", "2500");
            second.terminate();
            assertThat(again.closeCode()).isEqualTo(1012);
            second.exitCode();
            assertThat(second.err()).isEmpty();
        }
        assertThat(new String(Files.readAllBytes(data().resolve("petri.db")), UTF_8))
                .doesNotContain(room.hostToken());
    }

    @Test
    void aFullDiskGivesNoAckAndPlayResumesWhenThereIsSpace() throws Exception {
        Programs.require("prlimit");
        try (PetriProcess process = serve();
                Api api = process.api()) {
            Api.Made room = api.create("{}");
            Script told = api.script(room);
            RoomClient bob = api.join(room, "Bob");
            limitFileSize(process, "0");
            CompletableFuture<?> ack = bob.send(new Toggle(1, 1));
            assertThat(told.closeCode()).isEqualTo(1012);
            assertThat(told.next("error").get("message").asText()).contains("cannot store");
            assertThat(api.connect(room.id()).hello().next("error").get("code").asText())
                    .isEqualTo("storage_failed");
            assertThat(ack).isNotDone();
            limitFileSize(process, "unlimited");
            Api.soon(ack);
            assertThat(api.get(room.path()).json().get("population").asInt()).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE checkpoints SET board = substr(board, 1, length(board) - 1) || x'07' WHERE room = ?",
                "DELETE FROM journal WHERE entry_position = 2 AND room = ?",
                "UPDATE journal SET event = x'00' WHERE room = ?",
                "UPDATE rooms SET summary = '{' WHERE id = ?"
            })
    void aDamagedRoomIsNamedAndLeftAloneWhileOthersOpen(String damage) {
        List<Api.Made> rooms;
        try (TestServer server = new TestServer(data())) {
            rooms = List.of(server.create("{'listed':true}"), server.create("{'listed':true}"));
            rooms.forEach(room -> server.script(room).act("toggle", "'x':1,'y':1"));
        }
        String id = rooms.get(0).id();
        sql().useHandle(handle -> handle.execute(damage, id));
        Supplier<Object> row = () -> sql().withHandle(handle ->
                handle.select("SELECT * FROM rooms WHERE id = ?", id).mapToMap().one());
        Object before = row.get();
        try (TestServer server = new TestServer(data())) {
            Script visitor = server.connect(id).hello();
            assertThat(visitor.closeCode()).isEqualTo(4006);
            assertThat(visitor.next("error").get("message").asText()).contains(id, "damaged");
            assertThat(server.script(rooms.get(1)).board()).hasSize(1);
            assertThat(server.get("/api/rooms").body()).contains(rooms.get(1).id());
        }
        assertThat(row.get()).isEqualTo(before);
    }

    @Test
    void aRoomWhoseSummaryIsDamagedIsDeletedByItsHostOrTheOperator() {
        List<Api.Made> rooms;
        try (TestServer server = new TestServer(data())) {
            rooms = List.of(server.create("{}"), server.create("{}"));
        }
        Api.Made hosted = rooms.get(0);
        Api.Made hostless = rooms.get(1);
        sql().useHandle(handle -> {
            handle.execute("UPDATE rooms SET summary = '{'");
            handle.execute("UPDATE rooms SET host_token_hash = x'ff00' WHERE id = ?", hostless.id());
        });
        try (TestServer server = new TestServer(data(), "--admin-token", TestOperator.TOKEN)) {
            ToIntBiFunction<Api.Made, String> delete = (room, token) -> server.request(
                            "DELETE", room.path(), new byte[0], "Authorization", "Bearer " + token)
                    .status();
            assertThat(delete.applyAsInt(hosted, hosted.hostToken())).isEqualTo(204);
            assertThat(delete.applyAsInt(hostless, hostless.hostToken())).isEqualTo(403);
            assertThat(delete.applyAsInt(hostless, TestOperator.TOKEN)).isEqualTo(204);
            assertThat(rooms).allMatch(room -> server.get(room.path()).status() == 404);
        }
    }

    @Test
    void aFolderThatIsHeldOrNewerIsRefused() {
        try (TestServer holder = new TestServer(data())) {
            assertThatThrownBy(() -> new TestServer(data())).hasMessageContaining("Another Petri server");
            holder.create("{}");
        }
        sql().useHandle(handle -> handle.execute("INSERT INTO migrations VALUES (999)"));
        assertThatThrownBy(() -> new TestServer(data())).hasMessageContaining("newer release");
    }

    @Test
    void aBackupOfALiveServerCanBeRestored() throws IOException {
        Path restored = Files.createDirectory(scratch.resolve("restored"));
        try (TestServer live = new TestServer(data())) {
            Api.Made room = live.create("{}");
            Script ada = live.script(room);
            ada.act("scatter", "'percent':30");
            live.script(live.create("{'running':true,'rate':60}"));
            try (PetriProcess backup = new PetriProcess(
                    scratch,
                    "backup",
                    "--data",
                    data().toString(),
                    restored.resolve("petri.db").toString())) {
                assertThat(backup.exitCode()).as(backup.err()).isZero();
            }
            assertThatThrownBy(() -> new DataFolder(data()).backUpTo(restored.resolve("petri.db")))
                    .hasMessageContaining("never overwrites");
            try (TestServer copy = new TestServer(restored)) {
                assertThat(copy.script(room, ada.tokenField()).board()).isEqualTo(ada.board());
            }
        }
    }

    @Test
    void historyPastItsBudgetGoesOldestFirst() {
        try (TestServer server = new TestServer(data(), "--history-kib", "8")) {
            Api.Made room = server.create("{}");
            Script ada = server.script(room);
            ada.act("scatter", "'percent':30");
            ada.act("step", "'generations':40000");
            assertThat(server.get(room.path() + "/pattern.rle?generation=0").status())
                    .isEqualTo(410);
            assertThat(ada.outcome("restore", "'generation':0")).isEqualTo("pruned");
            long oldest = server.get(room.path() + "/history")
                    .json()
                    .at("/first/generation")
                    .asLong();
            assertThat(server.get(room.path() + "/pattern.rle?generation=" + oldest)
                            .status())
                    .isEqualTo(200);
            server.restart();
            assertThat(server.script(room).board()).isEqualTo(ada.board());
        }
    }

    @Test
    void joinsThatRaceWithHibernationFindOneWriter() {
        try (TestServer server = new TestServer(data(), "--hibernate-seconds", "0", "--no-rate-limits")) {
            Api.Made room = server.create("{}");
            List<CompletableFuture<Void>> visitors = IntStream.range(0, 3)
                    .mapToObj(y -> CompletableFuture.runAsync(
                            () -> IntStream.range(0, 15).forEach(x -> {
                                Script visitor = server.script(room);
                                visitor.act("toggle", "'x':" + x + ",'y':" + y);
                                visitor.abort();
                            }),
                            task -> new Thread(task).start()))
                    .toList();
            visitors.forEach(Api::soon);
            Api.eventually(() -> assertThat(Thread.getAllStackTraces().keySet())
                    .noneMatch(thread -> thread.getName().contains(room.id())));
            assertThat(server.metric("petri_rooms")).isZero();
            assertThat(server.script(room).board()).hasSize(45);
        }
    }

    private Path data() {
        return scratch.resolve("data");
    }

    private Jdbi sql() {
        return Jdbi.create("jdbc:sqlite:" + data().resolve("petri.db"));
    }

    private PetriProcess serve() {
        return new PetriProcess(scratch, "serve", "--port", "0", "--data", data().toString());
    }

    /** Makes the process's writes fail as they do on a full disk, or work again. */
    private static void limitFileSize(PetriProcess process, String bytes) throws Exception {
        assertThat(new ProcessBuilder("prlimit", "--pid", "" + process.pid(), "--fsize=" + bytes + ":")
                        .start()
                        .waitFor())
                .isZero();
    }
}
