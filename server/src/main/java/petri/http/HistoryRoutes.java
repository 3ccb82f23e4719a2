package petri.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import petri.broadcast.Frame;
import petri.broadcast.FrameSource;
import petri.directory.RoomRegistry;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Game;
import petri.game.Moment;
import petri.game.Timeline;
import petri.journal.History;
import petri.journal.Replay;
import petri.journal.RoomStore;
import petri.life.Board;
import petri.life.Rect;
import petri.life.Topology;
import petri.life.World;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.pattern.Export;
import petri.protocol.Bytes;
import petri.protocol.Fields;
import petri.protocol.FrameFormat;
import petri.protocol.TileView;

/** A room's past and present board, as a timeline, as frames and as files. All are replays of what is stored. */
final class HistoryRoutes {
    private static final int MAX_FRAMES = 300;
    private static final int MAX_STRIDE = 1000;
    /** About a third of a second of stepping. */
    private static final long MAX_TILE_STEPS = 1_000_000;

    private record TimelineReply(Moment first, Moment last, List<Timeline.Sample> samples, List<Timeline.Mark> marks) {}

    private final RoomRegistry rooms;
    private final History history;
    private final Limits limits;
    private final int frameBytes;
    private final RequestLimits requests;
    private final BodyMemory bodies;

    HistoryRoutes(RoomRegistry rooms, History history, Limits limits, RequestLimits requests, BodyMemory bodies) {
        this.bodies = bodies;
        this.rooms = rooms;
        this.history = history;
        this.limits = limits;
        this.frameBytes = limits.get(Limit.FRAME_BYTES);
        this.requests = requests;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/rooms/{id}/history", this::timeline);
        routes.get("/api/rooms/{id}/frames", this::frames);
        routes.get("/api/rooms/{id}/pattern.rle", context -> {
            boolean colours = Replies.query(context).flag("colours");
            export(context, "rle", (board, name) -> Export.rle(board, name, colours));
        });
        routes.get("/api/rooms/{id}/pattern.cells", context -> export(context, "cells", Export::plaintext));
    }

    private void timeline(Context context) {
        RoomStore.StoredRoom room = requests.withRoom(context, rooms::current);
        Moment first = history.oldest(room);
        Replies.json(context, history.read(room, room.moment(), replay -> {
            Timeline.State timeline = replay.game().timeline();
            Timeline.Sample now = new Timeline.Sample(
                    room.moment().generation(), replay.game().board().population());
            return new TimelineReply(
                    first,
                    room.moment(),
                    Stream.concat(
                                    timeline.samples().stream()
                                            .filter(sample -> sample.generation() >= first.generation()
                                                    && sample.generation() < now.generation()),
                                    Stream.of(now))
                            .toList(),
                    timeline.marks().stream()
                            .filter(mark -> !first.isAfter(mark.before()))
                            .toList());
        }));
    }

    private void frames(Context context) {
        Fields query = Replies.query(context);
        int count = query.integer("count", 1, MAX_FRAMES, 1);
        int stride = query.integer("stride", 1, MAX_STRIDE, 1);
        RoomStore.StoredRoom room = requests.withRoom(context, rooms::current);
        TileView view =
                query.hasRect() ? TileView.covering(room.summary().settings().world(), query.rect()) : null;
        byte[] body =
                history.read(room, query.momentOr(room.moment()), replay -> encodeFrames(replay, view, count, stride));
        bodies.send(context.contentType("application/octet-stream"), body);
    }

    private byte[] encodeFrames(Replay replay, @Nullable TileView view, int count, int stride) {
        Game game = replay.game();
        FrameSource frames = new FrameSource(game.board(), 0, game.moment(), frameBytes);
        Bytes body = new Bytes(4096);
        Consumer<Frame> record = frame -> {
            byte[] bytes = frame.encode(FrameFormat.BINARY, view)
                    .orElseThrow(() -> new Refusal(
                            ErrorCode.VIEW_TOO_LARGE,
                            "A frame of this view is too large (--max-frame-bytes); ask for a smaller rectangle"))
                    .bytes();
            body.putVarint(bytes.length);
            body.put(bytes);
        };
        record.accept(frames.snapshot());
        replay.limitWork(MAX_TILE_STEPS);
        while (frames.seq() + 1 < count && !replay.isAtEnd() && body.size() < frameBytes) {
            replay.advanceTo(Moment.endOf(game.generation() + stride));
            frames.advance(game.moment(), record);
        }
        return body.toArray();
    }

    /** The file waits compressed for a slow download, so that it holds neither a board nor a turn at replaying. */
    private void export(Context context, String extension, BiFunction<Board, String, Export> format)
            throws IOException {
        Fields query = Replies.query(context);
        Rect area = query.hasRect() ? query.rect() : null;
        RoomStore.StoredRoom room = requests.withRoom(context, rooms::current);
        byte[] zipped = history.read(room, query.momentOr(room.moment()), replay -> {
            Board board =
                    area == null ? replay.game().board() : cutOut(replay.game().board(), area);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (Writer out = new BufferedWriter(new OutputStreamWriter(new GZIPOutputStream(bytes), UTF_8))) {
                Export export = format.apply(board, room.summary().settings().name());
                String warning = export.writeTo(out, limits.get(Limit.BODY_BYTES), limits.get(Limit.PLANE_TILES));
                if (warning != null) {
                    context.header("Petri-Warning", warning);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return bytes.toByteArray();
        });
        context.contentType("text/plain; charset=utf-8")
                .header("Content-Disposition", "attachment; filename=\"petri-" + room.id() + "." + extension + "\"");
        bodies.send(context, zipped.length, new GZIPInputStream(new ByteArrayInputStream(zipped)));
    }

    private static Board cutOut(Board board, Rect area) {
        World world = board.world();
        Board part = new Board(World.plane(world.rule()));
        boolean wraps = world.topology() == Topology.TORUS;
        board.forEach((x, y, colour) -> {
            if (!wraps && area.contains(x, y)) {
                part.set(x, y, colour);
            } else if (wraps
                    && world.wrapX((long) x - area.x()) < area.width()
                    && world.wrapY((long) y - area.y()) < area.height()) {
                part.set(world.wrapX((long) x - area.x()), world.wrapY((long) y - area.y()), colour);
            }
        });
        return part;
    }
}
