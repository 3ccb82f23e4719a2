package petri.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import petri.TestServer;

/** Whose limits a request counts against, behind proxies. */
class ProxyTest {
    @TempDir
    Path data;

    @ParameterizedTest
    @CsvSource({
        "192.0.2.1:4711, 192.0.2.1:80, 192.0.2.2:4711",
        "192.0.2.1:4711, 192.0.2.1, 192.0.2.2",
        "[2001:db8:1::1]:4711, 2001:db8:1::2, [2001:db8:2::1]:4711",
        "[2001:db8:1::1], 2001:db8:1::1:80, 2001:db8:2::1"
    })
    void aForwardedAddressCountsWithoutItsPort(String first, String same, String other) {
        assertCallers("127.0.0.1", first, same, other);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "localhost | 192.0.2.1 | 192.0.2.9, 192.0.2.1 | 192.0.2.2",
                "127.0.0.0/8 | 192.0.2.1 | 192.0.2.1, 127.9.9.9:80 | 192.0.2.2",
                "127.0.0.1/32,198.51.100.64/26 | 192.0.2.1 | 192.0.2.1, 198.51.100.127 | 192.0.2.1, 198.51.100.128",
                "127.0.0.1,2001:db8::/33 | 192.0.2.1 | 192.0.2.1, 2001:db8:7fff::1 | 192.0.2.1, 2001:db8:8000::1",
                "127.0.0.1,::/0 | 192.0.2.1 | 192.0.2.1, 2001:db8::1 | 192.0.2.1, 192.0.2.2"
            })
    void everyProxyInARangeIsBelievedAndNoOther(String proxies, String first, String same, String other) {
        assertCallers(proxies, first, same, other);
    }

    @ParameterizedTest
    @ValueSource(strings = {"10.0.0.0/33", "::/129", "10.0.0.0/", "10.0.0.0/-1", "10.0.0.0/8/8", "/8"})
    void aBadRangeIsRefused(String range) {
        assertThatThrownBy(() -> new TestServer(data, "--trusted-proxy", range))
                .hasMessageContainingAll("--trusted-proxy", range, "is not a range");
    }

    private void assertCallers(String proxies, String first, String same, String other) {
        try (TestServer server = new TestServer(data, "--rooms-per-hour", "1", "--trusted-proxy", proxies)) {
            assertThat(server.post("/api/rooms", "{}", "X-Forwarded-For", first).status())
                    .isEqualTo(201);
            assertThat(server.post("/api/rooms", "{}", "X-Forwarded-For", same).status())
                    .isEqualTo(429);
            assertThat(server.post("/api/rooms", "{}", "X-Forwarded-For", other).status())
                    .isEqualTo(201);
        }
    }
}
