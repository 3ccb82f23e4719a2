package petri.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.Learner;
import petri.PetriProcess;
import petri.QuickPlayer;
import petri.Script;
import petri.TestClass;
import petri.TestOperator;
import petri.TestPostgres;
import petri.TestServer;
import petri.protocol.Json;
import petri.store.postgres.Postgres;
import petri.store.sqlite.DataFolder;

class DatabaseCopyTest {
    private final String url = TestPostgres.shared().newDatabase();

    @TempDir
    Path scratch;

    @Test
    void migrateCopiesEveryRowAndLeavesACrashedFolderAsItWas() throws IOException {
        Path live = scratch.resolve("live");
        Path crashed = Files.createDirectory(scratch.resolve("crashed"));
        Api.Made room;
        Script player;
        try (TestServer server =
                new TestServer(live, "--quick-match", QuickPlayer.SHORT_MATCH, "--admin-token", TestOperator.TOKEN)) {
            room = server.create("{}");
            player = server.script(room);
            player.send("{'type':'chat','text':'Hello'}");
            server.post(
                    "/api/browser",
                    "{'key':'the-key-that-ada-has','name':'Ada','hostTokens':{'" + room.id() + "':'" + room.hostToken()
                            + "'}}");
            player.act("scatter", "'percent':30");
            player.act("step", "'generations':2500");
            JsonNode upload = server.request("POST", "/api/uploads", "#N Dot\nx = 1, y = 1\no!".getBytes(UTF_8))
                    .json();
            server.create("{'pattern':" + upload.get("handle") + "}");
            server.get("/api/matches/"
                    + QuickPlayer.duel(server, "Ada", server, "Bob").play());
            Learner.solveFirstPuzzle(server, "the-key-that-ada-has");
            Api.Made puzzle =
                    server.create("{'mode':'puzzle','puzzle':{'title':'T','goal':{'kind':'die','within':1}}}");
            Script maker = server.script(puzzle);
            maker.act("toggle", "'x':1,'y':1");
            maker.act("submit");
            Learner.share(server, puzzle);
            assertThat(server.get("/api/ladder").json().get("leaders")).hasSize(2);
            TestOperator operator = new TestOperator(server);
            operator.rule(room, "{'listable':false}");
            operator.banName("Rude");
            operator.report(room);
            TestClass lesson = TestClass.create(server);
            lesson.askToJoin("Ada", "Ada");
            lesson.teach("POST", "/boards", "{'step':0,'pupil':1}");
            assertThatThrownBy(new DataFolder(live)::openCopy).hasMessageContaining("stop it first");
            for (String name : List.of("petri.db", "petri.db-wal")) {
                Files.copy(live.resolve(name), crashed.resolve(name));
            }
        }
        Map<Path, ByteBuffer> before = files(crashed);

        ProcessBuilder migrate = new ProcessBuilder(PetriProcess.command(
                "migrate", "--data", crashed.toString(), "--database", url.replace(":" + TestPostgres.PASSWORD, "")));
        migrate.environment().put("PETRI_DATABASE_PASSWORD", TestPostgres.PASSWORD);
        try (PetriProcess process = new PetriProcess(scratch, migrate)) {
            assertThat(process.exitCode()).as(process.err()).isZero();
            assertThat(process.out()).startsWith("Copied 7 rooms to postgres://127.0.0.1");
        }

        assertThat(files(crashed)).isEqualTo(before);
        try (Database source = new DataFolder(crashed).openCopy();
                Database target = new Postgres(ServiceUrl.postgres(url)).openAlone()) {
            List<String> tables =
                    source.read(handle -> handle.select("SELECT name FROM sqlite_master WHERE type = 'table'")
                            .mapTo(String.class)
                            .list());
            for (String table : tables) {
                assertThat(rows(target, table)).as(table).isNotEmpty().isEqualTo(rows(source, table));
            }
            assertThatThrownBy(() -> DatabaseCopy.copy(source, target)).hasMessageContaining("has rooms already");
        }
        try (TestServer server = new TestServer(scratch, "--database", url)) {
            assertThat(server.script(room, player.tokenField()).board()).isEqualTo(player.board());
        }
    }

    private static Set<String> rows(Database database, String table) {
        return database.read(handle -> handle.select("SELECT * FROM " + table)
                .mapToMap()
                .map(Json::write)
                .set());
    }

    private static Map<Path, ByteBuffer> files(Path folder) throws IOException {
        Map<Path, ByteBuffer> contents = new HashMap<>();
        for (File file : folder.toFile().listFiles()) {
            contents.put(file.toPath(), ByteBuffer.wrap(Files.readAllBytes(file.toPath())));
        }
        return contents;
    }
}
