package petri.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.Selector;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import petri.runtime.Threads;

/**
 * The load generator's sockets, all read by one thread. The JDK's WebSocket client costs more for each frame than the
 * servers do, so it would be what the benchmarks measured.
 */
final class Crowd implements AutoCloseable {
    private final Selector selector = Selector.open();
    private final Set<LoadSocket> links = ConcurrentHashMap.newKeySet();

    Crowd() throws IOException {
        Threads.named("crowd").newThread(this::readUntilClosed).start();
    }

    LoadSocket connect(URI address, LoadSocket.Listener listener) throws IOException {
        LoadSocket link = new LoadSocket(address, listener);
        links.removeIf(old -> !old.isOpen());
        links.add(link);
        link.register(selector);
        return link;
    }

    @Override
    public void close() throws IOException {
        links.forEach(LoadSocket::drop);
        selector.close();
    }

    private void readUntilClosed() {
        try {
            while (selector.isOpen()) {
                selector.select(key -> ((LoadSocket) key.attachment()).read());
            }
        } catch (ClosedSelectorException closed) {
            // The crowd has gone home.
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
