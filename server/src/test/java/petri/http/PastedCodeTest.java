package petri.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.TestServer;

class PastedCodeTest {
    @Test
    void aCodeIsFoundWhateverAChatHasDoneToIt(@TempDir Path data) {
        try (TestServer server = new TestServer(data)) {
            String id = server.create("{}").id();
            for (String form : List.of("%s–%s", "%s-%s.", "“%s—%s”,", "(%s\u00a0%s)\u200b", "%s－%s。")) {
                String code = URLEncoder.encode(form.formatted(id.substring(0, 4), id.substring(4)), UTF_8);
                assertThat(server.get("/api/rooms/" + code).status()).as(form).isEqualTo(200);
                assertThat(server.get("/r/" + code).status()).as(form).isEqualTo(200);
            }
            assertThat(server.get("/api/rooms/" + id + "%C3%A9").status()).isEqualTo(404);
        }
    }
}
