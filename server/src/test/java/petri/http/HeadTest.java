package petri.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.Api;
import petri.SharedServer;

class HeadTest extends SharedServer {
    @ParameterizedTest
    @CsvSource({
        "/readyz,200",
        "/api/rooms/ID,200",
        "/api/rooms/ID/pattern.rle,200",
        "/api/rooms/ID/pattern.rle?generation=9,404",
        "/api/rooms?limit=0,400",
        "/api/rooms/abcdefgh,404",
        "/r/abcdefgh,404",
        "/assets/missing.js,404",
        "/nowhere,404"
    })
    void headAnswersAsGetDoesWithoutTheBody(String route, int status) throws IOException {
        String path = route.replace("ID", server.create("{}").id());
        String get = exchange("GET", path);
        assertThat(get).startsWith("HTTP/1.1 " + status).doesNotEndWith("\r\n\r\n");
        assertThat(exchange("HEAD", path)).isEqualTo(get.substring(0, get.indexOf("\r\n\r\n") + 4));
    }

    /** A bare socket, because an HTTP client would not read a body that follows HEAD. */
    private String exchange(String method, String path) throws IOException {
        URI url = URI.create(server.url());
        try (Socket socket = new Socket(url.getHost(), url.getPort())) {
            socket.setSoTimeout((int) Api.PATIENCE.toMillis());
            socket.getOutputStream()
                    .write((method + " " + path + " HTTP/1.1\r\nHost: petri\r\nConnection: close\r\n\r\n")
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8).replaceFirst("Date: .*\r\n", "");
        }
    }
}
