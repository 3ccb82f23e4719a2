package petri.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.Programs;
import petri.TestRedis;
import petri.store.ServiceUrl;

class RedisTlsTest {
    private final int port = Programs.freePort();

    @Test
    void theBusNeedsATrustedCertificateForItsHostsName(@TempDir Path scratch) throws Exception {
        Programs.require("openssl");
        String key = scratch.resolve("key.pem").toString();
        String certificate = scratch.resolve("certificate.pem").toString();
        Programs.run(List.of(
                "openssl",
                "req",
                "-x509",
                "-newkey",
                "rsa:2048",
                "-nodes",
                "-subj",
                "/CN=localhost",
                "-keyout",
                key,
                "-out",
                certificate));
        SSLContext usual = SSLContext.getDefault();
        try (TestRedis redis = new TestRedis(
                "--tls-port",
                "" + port,
                "--tls-key-file",
                key,
                "--tls-cert-file",
                certificate,
                "--tls-auth-clients",
                "no")) {
            assertThatThrownBy(() -> echo("localhost")).hasMessageContaining("certification path");

            SSLContext.setDefault(trusting(Path.of(certificate)));

            assertThat(echo("localhost")).containsExactly(7);
            assertThatThrownBy(() -> echo("127.0.0.1")).hasMessageContainingAll("rediss://127.0.0.1", "No subject");
        } finally {
            SSLContext.setDefault(usual);
        }
    }

    private byte[] echo(String host) {
        CompletableFuture<byte[]> heard = new CompletableFuture<>();
        ServiceUrl url = ServiceUrl.redis("rediss://:" + TestRedis.PASSWORD + "@" + host + ":" + port);
        try (RedisBus bus = new RedisBus(url, "self", heard::complete)) {
            bus.start();
            bus.send("self", new byte[] {7});
            return Api.soon(heard);
        }
    }

    private static SSLContext trusting(Path certificate) throws Exception {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null);
        try (InputStream in = Files.newInputStream(certificate)) {
            store.setCertificateEntry(
                    "redis", CertificateFactory.getInstance("X.509").generateCertificate(in));
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }
}
