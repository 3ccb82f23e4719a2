package petri.moderation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.LoggerFactory;
import petri.Api;
import petri.Script;
import petri.TestOperator;
import petri.TestServer;

/** The admin token, the flags beside it, and the bounds on reports. */
class OperatorTest {
    @TempDir
    Path data;

    @Test
    void withoutTheTokenNothingOfItExistsButItsRulingsStand() {
        Api.Made room;
        try (TestServer server = new TestServer(data, RulingsContract.FLAGS)) {
            room = server.create("{'listed':true}");
            TestOperator operator = new TestOperator(server);
            operator.rule(room, "{'listable':false}");
            operator.banName("Rude");
            operator.report(room);
            server.restart();
            assertThat(operator.get("reports").get("total").asInt()).isEqualTo(1);
        }
        try (TestServer server = new TestServer(data)) {
            TestOperator operator = new TestOperator(server);
            assertThat(Stream.of(
                            server.get("/admin"),
                            operator.request("GET", "/api/admin/rooms", ""),
                            server.post(room.path() + "/reports", "{}")))
                    .allMatch(reply -> reply.status() == 404);
            assertThat(operator.request("DELETE", room.path(), "").status()).isEqualTo(403);
            assertThat(server.get("/api/server").json().at("/site/reports").asBoolean())
                    .isFalse();
            assertThat(server.host(room).outcome("configure", "'listed':true")).isEqualTo("forbidden");
            assertThat(server.script(room).outcome("profile", "'name':'Rude'")).isEqualTo("name_banned");
        }
    }

    @Test
    void everyAdminRouteNeedsTheTokenAndGuessesRunOut() {
        try (TestServer server = new TestServer(
                data, "--admin-token", TestOperator.TOKEN, "--no-rate-limits", "--trusted-proxy", "127.0.0.1")) {
            Api.Made room = server.create("{}");
            server.get("/api/openapi.json").json().get("paths").properties().stream()
                    .filter(path -> path.getKey().startsWith("/api/admin/"))
                    .forEach(path -> path.getValue()
                            .fieldNames()
                            .forEachRemaining(method -> assertThat(server.request(
                                                    method.toUpperCase(Locale.ROOT),
                                                    path.getKey().replaceAll("\\{\\w+}", room.id()),
                                                    new byte[0])
                                            .status())
                                    .as(path.getKey())
                                    .isEqualTo(401)));

            assertThat(server.get("/api/admin/rooms", "Authorization", "Bearer " + room.hostToken())
                            .status())
                    .isEqualTo(403);
            TestOperator operator = new TestOperator(server);
            // Deleting a room is another way to try a token.
            assertThat(IntStream.range(0, 100)
                            .map(guess -> server.request(
                                            "DELETE", room.path(), new byte[0], "Authorization", "Bearer " + guess)
                                    .status()))
                    .startsWith(403)
                    .contains(429);
            Api.eventually(() -> {
                server.get("/api/admin/rooms", "Authorization", "Bearer wrong");
                assertThat(operator.request("GET", "/api/admin/rooms", "").status())
                        .isEqualTo(429);
            });
            assertThat(server.get(
                                    "/api/admin/rooms",
                                    "Authorization",
                                    "Bearer " + TestOperator.TOKEN,
                                    "X-Forwarded-For",
                                    "192.0.2.1")
                            .status())
                    .isEqualTo(200);
            assertThat(server.request("DELETE", room.path(), new byte[0], "Authorization", "Bearer " + room.hostToken())
                            .status())
                    .isEqualTo(204);
        }
    }

    @Test
    void eachActionIsLoggedWithUsersTextQuoted() {
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        Logger logger = (Logger) LoggerFactory.getLogger("petri");
        log.start();
        logger.addAppender(log);
        try (TestServer server =
                new TestServer(data, "--admin-token", TestOperator.TOKEN, "--trusted-proxy", "127.0.0.1")) {
            TestOperator operator = new TestOperator(server);
            Api.Made room = server.create("{'name':'A \\'{}\\' %n'}");
            String report = operator.report(room);
            operator.rule(room, "{'listable':false}");
            operator.call("DELETE", "bans/" + operator.banName("Nuisance"), "");
            operator.call("DELETE", "reports/" + report, "");
            server.request("DELETE", room.path(), new byte[0], "Authorization", "Bearer a-guess");
            operator.request("DELETE", room.path(), "");
            server.get("/api/admin/rooms", "Authorization", "Bearer a-guess", "X-Forwarded-For", "2001:db8::7");
            String named = "room " + room.id() + " \"A \\\"{}\\\" %n\"";
            assertThat(List.copyOf(log.list))
                    .extracting(ILoggingEvent::getFormattedMessage)
                    .containsSubsequence(
                            "127.0.0.1 ruled {\"name\":null,\"listable\":false} on " + named,
                            "127.0.0.1 banned the name \"Nuisance\"",
                            "127.0.0.1 lifted the ban on the name \"Nuisance\"",
                            "127.0.0.1 dismissed report " + report,
                            "127.0.0.1 showed a wrong admin token",
                            "127.0.0.1 deleted " + named,
                            "2001:db8:0:0::/64 showed a wrong admin token");
        } finally {
            logger.detachAppender(log);
        }
    }

    @Test
    void reportsAreBoundedForARoomAndForAnAddress() {
        try (TestServer server =
                new TestServer(data, "--admin-token", TestOperator.TOKEN, "--reports-per-hour", "12")) {
            TestOperator operator = new TestOperator(server);
            Api.Made room = server.create("{}");
            String reports = room.path() + "/reports";
            assertThat(server.post(reports, "{'text':'" + "x".repeat(Report.MAX_CHARACTERS + 1) + "'}")
                            .status())
                    .isEqualTo(400);
            IntStream.range(0, ReportStore.MOST_FOR_A_ROOM).forEach(number -> operator.report(room));
            assertThat(server.post(reports, "{}").body()).contains("earlier reports");
            operator.report(server.create("{}"));

            operator.call("DELETE", "reports?until=" + operator.get("reports").at("/reports/0/reportedAt"), "");
            assertThat(operator.get("reports").get("total").asInt()).isZero();
            assertThat(server.post(reports, "{}").body()).contains("--reports-per-hour");
        }
    }

    @Test
    void whereListingNeedsApprovalTheLobbyShowsNoOtherRoom() {
        Api.Made earlier;
        try (TestServer server = new TestServer(data)) {
            earlier = server.create("{'listed':true}");
        }
        try (TestServer server = new TestServer(data, "--admin-token", TestOperator.TOKEN, "--listing", "approved")) {
            assertThat(RulingsContract.ids(server.get("/api/rooms").json())).isEmpty();
            assertThat(server.post("/api/rooms", "{'listed':true}").body()).contains("forbidden", "--listing");
            Script host = server.host(earlier);
            assertThat(host.welcome().at("/room/listed").asBoolean()).isFalse();
            assertThat(host.outcome("configure", "'listed':true")).isEqualTo("forbidden");

            new TestOperator(server).rule(earlier, "{'listable':true}");
            host.act("configure", "'listed':true");
            assertThat(host.outcome("configure", "'name':'Never approved'")).isEqualTo("forbidden");
            assertThat(RulingsContract.ids(server.get("/api/rooms").json())).containsExactly(earlier.id());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--admin-token, short",
        "--admin-token, a token that has spaces",
        "--server-name, ' '",
        "--rules-url, javascript:alert(1)",
        "--embed-origin, https://example.org/blog",
        "--embed-origin, https://example.org; script-src *",
        "--listing, some"
    })
    void aBadFlagIsRefusedByName(String flag, String value) {
        assertThatThrownBy(() -> new TestServer(data, flag, value)).hasMessageContaining(flag);
    }
}
