package petri.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.TestServer;

class SecurityHeadersTest {
    private static final String PUBLIC = "ws://life.test wss://life.test";

    /** Safari 15 would open no socket under {@code 'self'} alone. */
    @Test
    void thePolicyNamesTheSitesOwnSocketsAndNothingElse(@TempDir Path data) throws IOException {
        try (TestServer server = new TestServer(data, "--public-url", "https://life.test")) {
            assertThat(answer(server, "laptop.test:7070"))
                    .contains("connect-src 'self' ws://laptop.test:7070 wss://laptop.test:7070 " + PUBLIC + ";");
            for (String host : List.of("life.test", "[::1]:7070", "*", "a;script-src", "a".repeat(5000))) {
                assertThat(answer(server, host)).contains("connect-src 'self' " + PUBLIC + ";");
            }
        }
    }

    /** Java's own client lets no one choose the Host header. */
    private static String answer(TestServer server, String host) throws IOException {
        URI own = URI.create(server.url());
        try (Socket socket = new Socket(own.getHost(), own.getPort())) {
            socket.getOutputStream().write(("GET /healthz HTTP/1.0\r\nHost: " + host + "\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
