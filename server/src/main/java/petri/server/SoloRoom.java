package petri.server;

import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.InstantSource;
import petri.directory.RoomCreator;
import petri.directory.RoomRegistry;
import petri.game.settings.Settings;
import petri.journal.History;
import petri.journal.RoomStore;
import petri.life.Board;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.pattern.Caption;
import petri.pattern.write.Export;
import petri.protocol.ClientMessage;
import petri.room.BotLauncher;
import petri.room.Supervisor;
import petri.ruling.Rulings;
import petri.runtime.Closers;
import petri.runtime.Meters;
import petri.runtime.Threads;
import petri.store.SqlRoomStore;
import petri.store.sqlite.DataFolder;
import petri.terminal.Destination;

/** A real room with no port. Its history, which undo needs, is in a private folder that goes when play ends. */
public final class SoloRoom implements AutoCloseable {
    private static final int DELIVERY_QUEUE = 64;

    private final Closers closers = new Closers();

    public synchronized Destination open(Settings settings, Board board, Caption caption, Limits limits)
            throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close, "end-solo-play"));
        DataFolder folder = DataFolder.temporary("petri-solo");
        closers.add(folder::erase);
        Meters meters = new Meters(new CompositeMeterRegistry());
        SqlRoomStore store = new SqlRoomStore(folder.open(), limits, meters, InstantSource.system());
        closers.add(store::close);
        RoomSystem system =
                RoomSystem.start(limits, store, BotLauncher.NONE, () -> Rulings.NONE, Supervisor.NONE, meters, closers);
        RoomRegistry rooms = system.newLocalRegistry();
        closers.add(rooms::stop);
        RoomCreator.Created created = system.creator().store(settings, board.image(), caption);
        String id = created.room().id();
        return new Destination(
                new InProcessTransport(rooms.joinerFor(id), limits, meters, Threads.pool("solo", 1, DELIVERY_QUEUE)),
                ClientMessage.Hello.player("You").withHostToken(created.hostToken()),
                () -> export(system.history(), rooms.current(id), limits),
                true,
                board.bounds().orElse(null));
    }

    @Override
    public synchronized void close() {
        closers.close();
    }

    private static String export(History history, RoomStore.StoredRoom room, Limits limits) {
        return history.share(room, room.moment(), "save", 0, replay -> {
            StringBuilder rle = new StringBuilder();
            try {
                Export.rle(replay.game().board(), history.caption(room), false)
                        .writeTo(rle, limits.get(Limit.BODY_BYTES), limits.get(Limit.PLANE_TILES));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return rle.toString();
        });
    }
}
