package petri.cli;

import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.Stream;
import petri.game.Settings;
import petri.life.Board;
import petri.pattern.RleWriter;
import petri.protocol.ClientMessage;
import petri.room.BotLauncher;
import petri.room.Founder;
import petri.room.History;
import petri.room.Limits;
import petri.room.Meters;
import petri.room.RoomLoader;
import petri.room.RoomStore;
import petri.room.Rooms;
import petri.room.Services;
import petri.room.Threads;
import petri.store.DataFolder;
import petri.store.SqlRoomStore;
import petri.terminal.Destination;

/** A real room with no port. Its history, which undo needs, is in a private folder that goes when play ends. */
final class SoloRoom implements AutoCloseable {
    private static final int WORKER_QUEUE = 64;

    /** Undoes the start, last part first. */
    private final Deque<Runnable> closers = new ArrayDeque<>();

    synchronized Destination open(Settings settings, Board board, Limits limits) throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close, "end-solo-play"));
        Path folder = Files.createTempDirectory("petri-solo");
        closers.push(() -> delete(folder.toFile()));
        Meters meters = new Meters(new CompositeMeterRegistry());
        SqlRoomStore store = new SqlRoomStore(new DataFolder(folder).open(), limits, meters, InstantSource.system());
        closers.push(store::close);
        long startedAt = System.nanoTime();
        Services services = Services.of(
                limits,
                store,
                BotLauncher.NONE,
                meters,
                () -> System.nanoTime() - startedAt,
                new SecureRandom(),
                Threads.pool("replay", limits.replays, WORKER_QUEUE));
        RoomLoader loader = new RoomLoader(services);
        Rooms rooms = new Rooms(id -> loader.load(id).start(), services);
        closers.push(rooms::stop);
        String id = new Founder(services).store(settings, board.image()).room().id();
        return new Destination(
                new InProcessTransport(rooms.entranceTo(id), limits, meters, Threads.pool("solo", 1, WORKER_QUEUE)),
                ClientMessage.Hello.player("You"),
                () -> export(services.history(), rooms.current(id)),
                true,
                board.bounds().orElse(null));
    }

    @Override
    public synchronized void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }

    private static String export(History history, RoomStore.StoredRoom room) {
        return history.read(room, room.moment(), replay -> {
            StringBuilder rle = new StringBuilder();
            try {
                RleWriter.write(replay.game().board(), null, false, rle);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return rle.toString();
        });
    }

    private static void delete(File folder) {
        Stream.concat(Arrays.stream(requireNonNullElse(folder.listFiles(), new File[0])), Stream.of(folder))
                .forEach(File::delete);
    }
}
