package petri.server;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import petri.game.match.MatchPreset;
import petri.http.config.NetworkConfig;
import petri.http.config.SiteConfig;
import petri.limits.Limits;
import petri.runtime.Closers;
import petri.store.sqlite.DataFolder;

/** A server for one command's own use: on a free port of loopback, with no rate limits, and with rooms that go when it does. */
public final class PrivateServer implements AutoCloseable {
    private final Closers closers = new Closers();

    /** Returns its URL. */
    public synchronized String start(String version) throws IOException {
        DataFolder data = DataFolder.temporary("petri-private");
        closers.add(data::erase);
        Server server = new Server(new ServerConfig(
                new NetworkConfig("127.0.0.1", 0, null, List.of(), List.of()),
                SiteConfig.DEFAULT,
                data,
                null,
                null,
                Duration.ZERO,
                Limits.DEFAULT.withoutRateLimits(),
                MatchPreset.BALANCED.duel("Quick match"),
                version,
                ""));
        closers.add(server::close);
        return server.url();
    }

    @Override
    public synchronized void close() {
        closers.close();
    }
}
