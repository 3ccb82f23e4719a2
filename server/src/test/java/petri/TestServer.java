package petri;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import petri.cli.ServeCommand;
import petri.server.Server;

/** A real server in the test's process, on a free port. It has the usual limits unless the flags move them. */
public final class TestServer extends Api {
    private final List<String> flags;
    private Server server;

    public TestServer(Path data, String... flags) {
        super("");
        this.flags = Stream.concat(Stream.of("--data", data.toString()), Stream.of(flags))
                .toList();
        start(0);
    }

    /** Stops in good order, and starts again on the same port. */
    public void restart() {
        server.close();
        start(URI.create(url).getPort());
    }

    @Override
    public void close() {
        super.close();
        server.close();
    }

    private void start(int port) {
        server = ServeCommand.start(
                Stream.concat(Stream.of("--port", "" + port), flags.stream()).toArray(String[]::new));
        url = server.url();
    }
}
