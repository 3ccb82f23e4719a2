package petri.directory;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Duration;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Checkpoint;
import petri.game.Game;
import petri.game.Moment;
import petri.game.VisibleText;
import petri.game.command.BoardBounds;
import petri.game.sandbox.SandboxSettings;
import petri.game.settings.Settings;
import petri.journal.History;
import petri.journal.RoomStore;
import petri.journal.ThumbnailStyle;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.Cell;
import petri.life.CellList;
import petri.life.TiledCells;
import petri.life.Tiles;
import petri.life.World;
import petri.limits.BoardMemory;
import petri.limits.FileWork;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.pattern.Caption;
import petri.protocol.RoomInfo;
import petri.runtime.NanoClock;
import petri.runtime.Tokens;

/** Makes new rooms: empty, around a pattern, or as a fork. They are stored, and wake on their first join. */
public final class RoomCreator {
    private static final Duration USAGE_AGE = Duration.ofSeconds(5);
    /** No token has this hash. */
    private static final String NO_HOST = "none";

    private static final int SMALL_UPLOAD_TILES = 128;
    /** A tile in nine colours, as it is in the upload, on a board, in the board's image and packed. */
    private static final long BYTES_PER_UPLOAD_TILE = 18 << 10;

    /** The token is known only here and to the host. */
    public record Created(@JsonUnwrapped RoomInfo room, String hostToken) {}

    /** An upload, the address that asks for a room with it, and whether the room is to have the file's name. */
    public record StartingPattern(String handle, String address, boolean namesRoom) {}

    private final RoomStore store;
    private final History history;
    private final Limits limits;
    private final NanoClock clock;
    private final Random random;
    private final FileWork files;
    private RoomStore.Usage usage = new RoomStore.Usage(0, 0, 0);
    private long usageDueAt;

    public RoomCreator(
            RoomStore store, History history, FileWork files, Limits limits, NanoClock clock, Random random) {
        this.store = store;
        this.history = history;
        this.limits = limits;
        this.clock = clock;
        this.random = random;
        this.files = files;
    }

    public Created create(Settings settings, @Nullable StartingPattern pattern) {
        admitOneMore();
        if (pattern == null) {
            return store(settings, BoardImage.EMPTY, Caption.NONE);
        }
        settings.mode().checkStartingPattern();
        Supplier<Created> work = () -> storeAround(pattern, settings);
        int tiles = store.uploadTiles(pattern.handle());
        return tiles <= SMALL_UPLOAD_TILES
                ? files.runSmall(pattern.address(), work)
                : files.runLarge(pattern.address(), tiles * BYTES_PER_UPLOAD_TILE, work);
    }

    public Created fork(RoomStore.StoredRoom source, Moment moment, @Nullable String name) {
        Settings settings = source.summary().settings();
        settings.mode().checkFork(source.summary().status());
        Settings forked = SandboxSettings.forRoom(requireNonNullElse(name, settings.name()), settings.world())
                .withPace(settings.rate(), false);
        admitOneMore();
        return history.withBoard(
                source, moment, past -> store(forked.withRule(past.rule()), past.cells(), store.caption(source.id())));
    }

    private Created storeAround(StartingPattern pattern, Settings settings) {
        BoardImage board = centred(store.getUpload(pattern.handle()), settings.world());
        Caption caption = store.uploadCaption(pattern.handle());
        String title = pattern.namesRoom() ? caption.title() : null;
        return store(title != null && VisibleText.shows(title) ? settings.withName(title) : settings, board, caption);
    }

    private BoardImage centred(TiledCells cells, World world) {
        cells.bounds().ifPresent(box -> BoardBounds.requireFit(world, box));
        Board board = new Board(world);
        long tileBytes = cells.coloured() ? Tiles.mostBytes(world.rule()) : Tiles.leastBytes(world.rule());
        long affordable = BoardMemory.largestBoardBytes(limits) / tileBytes;
        long limit = Math.min(limits.get(Limit.PLANE_TILES), Math.max(World.MAX_TILES, affordable));
        String tooLarge = "The pattern covers more than the " + limit
                + " tiles that a plane may have here (--max-plane-tiles, --max-board-mib)";
        cells.centredOn(world).forEach((x, y, colour) -> {
            board.set(x, y, Cell.orColour(colour, 1));
            Refusal.unless(world.bounded() || board.tileCount() <= limit, ErrorCode.BOARD_FULL, tooLarge);
        });
        return board.image();
    }

    /** Makes a room around a board, without checking any limit. */
    public Created store(Settings settings, BoardImage board, Caption caption) {
        String hostToken = Tokens.newToken(random);
        RoomStore.NewRoom draft = draft(settings, board, caption, Tokens.hash(hostToken), ThumbnailStyle.WHOLE);
        if (!store.create(draft)) {
            throw RoomStore.idTaken();
        }
        return new Created(draft.room().info(), hostToken);
    }

    public static boolean hasHost(RoomStore.StoredRoom room) {
        return !room.hostTokenHash().equals(NO_HOST);
    }

    /** A new room that no token makes anyone the host of, for the caller to store. */
    public RoomStore.NewRoom draftWithoutHost(Settings settings) {
        admitOneMore();
        return draft(settings, BoardImage.EMPTY, Caption.NONE, NO_HOST, ThumbnailStyle.WHOLE);
    }

    /** A class's board, whose host is the teacher, for the caller to store. */
    public RoomStore.NewRoom draftForClass(Settings settings, CellList cells, String teacherTokenHash) {
        admitOneMore();
        Board board = new Board(settings.world());
        cells.forEach(board::set);
        return draft(settings, board.image(), Caption.NONE, teacherTokenHash, ThumbnailStyle.CLOSE_UP);
    }

    private RoomStore.NewRoom draft(
            Settings settings, BoardImage board, Caption caption, String hostTokenHash, ThumbnailStyle thumbnail) {
        Checkpoint first = Checkpoint.initial(settings, board);
        Game game = new Game(first);
        RoomStore.Summary summary = RoomStore.Summary.of(game, false, 0);
        return new RoomStore.NewRoom(
                new RoomStore.StoredRoom(RoomIds.draw(random), hostTokenHash, 0, 0, summary),
                first,
                thumbnail.of(game),
                caption);
    }

    private synchronized void admitOneMore() {
        requireSpace();
        usage = new RoomStore.Usage(usage.rooms() + 1, usage.bytes(), usage.otherBytes());
    }

    /** Refuses unless one more room may be stored. Counting reads every room, so a count serves for a while unless it would refuse. */
    public synchronized void requireSpace() {
        long now = clock.now();
        if (now >= usageDueAt || usage.rooms() >= limits.get(Limit.STORED_ROOMS)) {
            usage = store.usage();
            usageDueAt = now + USAGE_AGE.toNanos();
        }
        Refusal.unless(
                usage.rooms() < limits.get(Limit.STORED_ROOMS),
                ErrorCode.SERVER_FULL,
                "The server has its " + limits.get(Limit.STORED_ROOMS) + " stored rooms (--max-stored-rooms)");
        Refusal.unless(
                usage.bytes() + usage.otherBytes() < limits.get(Limit.STORED_MIB) * Limits.MIB,
                ErrorCode.SERVER_FULL,
                "The server's " + limits.get(Limit.STORED_MIB) + " MiB for rooms are used up (--max-stored-mib)");
    }
}
