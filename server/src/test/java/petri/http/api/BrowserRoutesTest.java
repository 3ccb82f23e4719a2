package petri.http.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Api;
import petri.TestPostgres;
import petri.TestServer;
import petri.runtime.Tokens;

/** What the server keeps for a browser that loses its scripts' storage. */
class BrowserRoutesTest {
    private static final String ADA = "'key':'the-key-that-ada-has','name':'Ada; \\\"Zoë\\\"'";

    @TempDir
    Path data;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theCookieAloneBringsBackTheKeyTheNameAndTheHostTokens(boolean postgres) {
        String[] flags =
                postgres ? new String[] {"--database", TestPostgres.shared().newDatabase()} : new String[0];
        try (TestServer server = new TestServer(data, flags)) {
            Api.Made hosted = server.create("{}");
            Api.Made deleted = server.create("{}");
            Api.Made guessed = new Api.Made(server.create("{}").id(), "a guess");
            Api.Reply reply = keep(server, ADA, hosted, deleted, guessed, new Api.Made("no\\u0000room", ""));
            String cookie = reply.headers().firstValue("Set-Cookie").orElseThrow();
            assertThat(cookie).contains("HttpOnly", "SameSite=Strict", "Path=/api/browser;", "Max-Age=34560000");
            assertThat(reply.body()).doesNotContain("ada-has");
            server.request("DELETE", deleted.path(), new byte[0], "Authorization", "Bearer " + deleted.hostToken());

            server.restart();

            assertThat(server.post("/api/browser", "{}", "Cookie", cookie.split(";", -1)[0])
                            .json())
                    .isEqualTo(Api.parse(("{" + ADA + "," + tokens(hosted) + "}").replace('\'', '"')));
            assertThat(keep(server, "'key':'the-key-that-bob-has','name':'Bob'").body())
                    .isEqualTo("{\"hostTokens\":{}}");
        }
    }

    @Test
    void theDatabaseHoldsNoKeyAndNoTokenAndFewKeysForARoom() throws IOException {
        Api.Made room;
        try (TestServer server = new TestServer(data)) {
            room = server.create("{}");
            server.script(room, "'key':'the-key-of-guest-0'");
            assertThat(IntStream.range(0, 40)
                            .mapToObj(i -> keep(server, "'name':'Ada','key':'the-key-of-guest-" + i + "'", room))
                            .filter(reply -> reply.body().contains(room.hostToken())))
                    .hasSize(32);
        }
        assertThat(Files.readString(data.resolve("petri.db"), StandardCharsets.ISO_8859_1))
                .contains(Tokens.hash("the-key-of-guest-0"))
                .doesNotContain("the-key-of", room.hostToken());
    }

    @Test
    void badInputIsRefusedAndABadCookieCountsAsNone() {
        try (TestServer server = new TestServer(data)) {
            String name = "petri-" + URI.create(server.url()).getPort();
            for (String value : List.of("", "!", "e30", "W10")) {
                assertThat(server.post("/api/browser", "{}", "Cookie", name + "=" + value)
                                .body())
                        .isEqualTo("{\"hostTokens\":{}}");
            }
            Api.Made[] tooMany = IntStream.rangeClosed(0, 500)
                    .mapToObj(i -> new Api.Made("room" + i, ""))
                    .toArray(Api.Made[]::new);
            assertThat(List.of(
                            keep(server, "'key':'short','name':'Ada'"),
                            keep(server, ADA, tooMany),
                            server.post("/api/browser", "{" + ADA + ",'hostTokens':{'k7m29qxd':1}}")))
                    .allMatch(reply -> reply.status() == 400);
            assertThat(server.post("/api/browser", "{" + ADA + "}", "Origin", "https://other.example")
                            .status())
                    .isEqualTo(403);
            assertThat(server.post(
                                    "/api/browser",
                                    "{" + ADA + "}",
                                    "Origin",
                                    server.url().replace("http", "https"))
                            .headers()
                            .firstValue("Set-Cookie"))
                    .hasValueSatisfying(cookie -> assertThat(cookie).endsWith("; Secure"));
        }
    }

    private static Api.Reply keep(Api server, String identity, Api.Made... rooms) {
        return server.post("/api/browser", "{" + identity + "," + tokens(rooms) + "}");
    }

    private static String tokens(Api.Made... rooms) {
        return Stream.of(rooms)
                .map(room -> "'" + room.id() + "':'" + room.hostToken() + "'")
                .collect(Collectors.joining(",", "'hostTokens':{", "}"));
    }
}
