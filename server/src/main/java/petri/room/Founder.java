package petri.room;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import petri.game.Cause;
import petri.game.Checkpoint;
import petri.game.Game;
import petri.game.Moment;
import petri.game.Phase;
import petri.game.Refusal;
import petri.game.Settings;
import petri.game.Status;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.life.Overview;
import petri.life.Rect;
import petri.life.World;
import petri.protocol.RoomInfo;

/** Makes new rooms: empty, around a pattern, or as a fork. They are stored, and wake on their first join. */
public final class Founder {
    private static final Duration USAGE_AGE = Duration.ofSeconds(5);

    /** The token is known only here and to the host. */
    public record Founded(@JsonUnwrapped RoomInfo room, String hostToken) {}

    private final Services services;
    private final Gate patternGate;
    private RoomStore.Usage usage = new RoomStore.Usage(0, 0);
    private long usageDueAt;

    public Founder(Services services) {
        this.services = services;
        this.patternGate = new Gate(
                services.limits().uploads,
                "The server is busy with other patterns (--max-uploads); try again in a moment");
    }

    static void requireFit(Rect box, World world) {
        boolean fits = box.width() <= world.area().width()
                && box.height() <= world.area().height();
        String board = world.bounded() ? "this " + world.width() + "x" + world.height() + " board" : "a plane";
        Refusal.unless(
                fits,
                Cause.OUT_OF_BOUNDS,
                "The pattern is " + box.width() + "x" + box.height() + " and does not fit " + board);
    }

    public Founded create(Settings settings, @Nullable String upload) {
        admitOneMore();
        if (upload == null) {
            return store(settings, BoardImage.EMPTY);
        }
        Refusal.unless(
                settings.match() == null,
                Cause.BAD_MESSAGE,
                "A match starts on an empty board, so it takes no \"pattern\"");
        return patternGate.pass(() -> {
            Board board = new Board(settings.world());
            centre(services.store().getUpload(upload), board);
            return store(settings, board.image());
        });
    }

    public Founded fork(RoomStore.StoredRoom source, Moment moment, @Nullable String name) {
        Phase phase = source.summary().status().phase();
        Refusal.unless(
                phase == null || !phase.isInPlay(),
                Cause.WRONG_PHASE,
                "A match cannot be forked while it is being played");
        Settings settings = source.summary().settings();
        Settings forked = Settings.sandbox(requireNonNullElse(name, settings.name()), settings.world())
                .withPace(settings.rate(), false);
        admitOneMore();
        return services.history()
                .read(
                        source,
                        moment,
                        replay -> store(forked, replay.game().board().image()));
    }

    private void centre(CellList cells, Board board) {
        World world = board.world();
        Rect box = cells.bounds().orElseThrow();
        requireFit(box, world);
        int left = (int) (world.width() / 2 - box.width() / 2);
        int top = (int) (world.height() / 2 - box.height() / 2);
        int limit = services.limits().planeTiles;
        String tooLarge =
                "The pattern covers more than the " + limit + " tiles that a plane may have (--max-plane-tiles)";
        cells.forEach((x, y, colour) -> {
            board.set(left + x, top + y, Math.max(1, colour));
            Refusal.unless(world.bounded() || board.tileCount() <= limit, Cause.BOARD_FULL, tooLarge);
        });
    }

    /** Makes a room around a board that the caller vouches for. */
    public Founded store(Settings settings, BoardImage board) {
        Checkpoint first = Checkpoint.initial(settings, board);
        Game game = new Game(first);
        RoomStore.Summary summary = new RoomStore.Summary(settings, Status.of(game, false));
        String hostToken = Tokens.newToken(services.random());
        RoomStore.StoredRoom room =
                new RoomStore.StoredRoom(Tokens.newRoomId(services.random()), Tokens.hash(hostToken), 0, 0, summary);
        boolean created = services.store().create(room, first, Overview.of(game.board(), Journal.THUMBNAIL_SIDE));
        Refusal.unless(created, Cause.BUSY, "The code drawn for the room was taken; try again");
        return new Founded(room.info(), hostToken);
    }

    /** Counting reads every room, so a count serves for a while unless it would refuse. */
    private synchronized void admitOneMore() {
        Limits limits = services.limits();
        long now = services.clock().getAsLong();
        if (now >= usageDueAt || usage.rooms() >= limits.storedRooms) {
            usage = services.store().usage();
            usageDueAt = now + USAGE_AGE.toNanos();
        }
        Refusal.unless(
                usage.rooms() < limits.storedRooms,
                Cause.SERVER_FULL,
                "The server has its " + limits.storedRooms + " stored rooms (--max-stored-rooms)");
        Refusal.unless(
                usage.bytes() < limits.storedMib * Limits.MIB,
                Cause.SERVER_FULL,
                "The server's " + limits.storedMib + " MiB for rooms are used up (--max-stored-mib)");
        usage = new RoomStore.Usage(usage.rooms() + 1, usage.bytes());
    }
}
