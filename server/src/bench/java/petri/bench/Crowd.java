package petri.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.Selector;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import petri.room.Threads;

/**
 * The load generator's sockets, all read by one thread. The JDK's WebSocket client costs more for each frame than the
 * servers do, so it would be what the benchmarks measured.
 */
final class Crowd implements AutoCloseable {
    private final Selector selector = Selector.open();
    private final Set<Link> links = ConcurrentHashMap.newKeySet();

    Crowd() throws IOException {
        Threads.named("crowd").newThread(this::readUntilClosed).start();
    }

    Link connect(URI address, Link.Listener listener) throws IOException {
        Link link = new Link(address, listener);
        links.removeIf(old -> !old.isOpen());
        links.add(link);
        link.register(selector);
        return link;
    }

    @Override
    public void close() throws IOException {
        links.forEach(Link::drop);
        selector.close();
    }

    private void readUntilClosed() {
        try {
            while (selector.isOpen()) {
                selector.select(key -> ((Link) key.attachment()).read());
            }
        } catch (ClosedSelectorException closed) {
            // The crowd has gone home.
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
