package petri.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpHeaders;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.TestOperator;
import petri.TestServer;
import petri.protocol.Json;

/** What other sites are given: a link's preview, and the embed. The browser tests have the page itself. */
class PreviewTest {
    private static final String NAME = "A \"><script>&$1";

    @TempDir
    Path data;

    @Test
    void aMomentsLinkNamesItsPictureAndKeepsTextAsText() {
        try (TestServer server = new TestServer(data, "--server-name", "Tom & <Jerry>")) {
            Api.Made room = server.create(Json.write(Map.of("name", NAME)));
            String picture = server.url() + room.path() + "/picture.png";
            assertThat(server.get("/r/" + room.id() + "?generation=0&edit=0&x=-3.25&y=0&width=40&height=22.5")
                            .body())
                    .contains(
                            "<meta property=\"og:title\" content=\"A &quot;&gt;&lt;script&gt;&amp;$1\" />",
                            "Generation 0 of Life on a board of ",
                            "<meta property=\"og:site_name\" content=\"Tom &amp; &lt;Jerry&gt;\" />",
                            picture + "?generation=0&amp;edit=0&amp;x=-3&amp;y=0&amp;width=40&amp;height=23\"")
                    .doesNotContain(NAME, "<Jerry>");
            assertThat(server.get("/r/" + room.id() + "?generation=%22%3E&x=1&width=0")
                            .body())
                    .contains(picture + "\"");
            assertThat(server.get("/r/abcdefgh").body()).doesNotContain("og:image");
            assertThat(server.get("/e/" + room.id()).status()).isEqualTo(404);
        }
    }

    @Test
    void theFrontPageAndAPuzzleAreDescribedAndALinkToNothingStillGivesThePage() {
        try (TestServer server = new TestServer(data)) {
            assertThat(server.get("/").body())
                    .containsOnlyOnce("<meta property=\"og:description\" content=\"Seed patterns");
            String title = server.get("/api/puzzles/blink").json().get("title").asText();
            assertThat(server.get("/p/blink").body())
                    .contains("<meta property=\"og:title\" content=\"" + title + "\" />")
                    .doesNotContain("og:image");
            for (String link : List.of("/p/none", "/p/abcdefgh", "/m/abcdefgh/1", "/m/abcdefgh/first")) {
                Api.Reply page = server.get(link);
                assertThat(page.status()).as(link).isEqualTo(404);
                assertThat(page.body()).contains("<title>Petri</title>");
            }
        }
    }

    @Test
    void onlyTheEmbedCanBeFramed() {
        try (TestServer server = new TestServer(
                data,
                "--admin-token",
                TestOperator.TOKEN,
                "--embed-origin",
                "https://a.example/,https://*.b.example")) {
            Api.Made room = server.create("{}");
            HttpHeaders embed = server.get("/e/" + room.id()).headers();
            assertThat(embed.firstValue("X-Frame-Options")).isEmpty();
            assertThat(embed.allValues("Content-Security-Policy"))
                    .singleElement()
                    .asString()
                    .contains("frame-ancestors https://a.example https://*.b.example;");
            for (String path : List.of("/", "/r/" + room.id(), "/admin", room.path(), "/e/" + room.id() + "/more")) {
                HttpHeaders headers = server.get(path).headers();
                assertThat(headers.firstValue("X-Frame-Options")).as(path).contains("DENY");
                assertThat(headers.firstValue("Content-Security-Policy").orElseThrow())
                        .contains("frame-ancestors 'none'");
            }
        }
    }
}
