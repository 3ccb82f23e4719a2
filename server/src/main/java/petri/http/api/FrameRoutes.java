package petri.http.api;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import org.jspecify.annotations.Nullable;
import petri.broadcast.Frame;
import petri.broadcast.FrameSource;
import petri.directory.RoomRegistry;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Game;
import petri.game.Moment;
import petri.http.request.BodyMemory;
import petri.http.request.Replies;
import petri.http.request.RequestLimits;
import petri.journal.History;
import petri.journal.Replay;
import petri.journal.RoomStore;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.protocol.Bytes;
import petri.protocol.Fields;
import petri.protocol.FrameFormat;
import petri.protocol.LockstepWriter;
import petri.protocol.TileView;

/** A stretch of a room's history, in the binary messages of the socket, each behind its length. */
public final class FrameRoutes {
    private static final int MAX_FRAMES = 300;
    private static final int MAX_STRIDE = 1000;
    private static final int MAX_GENERATIONS = 100_000;

    /** About a third of a second of stepping. */
    private static final long MAX_TILE_STEPS = 1_000_000;

    /** With a moment, these say which requests can share a result. */
    private record DiffsRequest(
            FrameFormat format, @Nullable TileView view, int count, int stride) {}

    private record LockstepRequest(int generations) {}

    private final RoomRegistry rooms;
    private final History history;
    private final int frameBytes;
    private final RequestLimits requests;
    private final BodyMemory bodies;

    public FrameRoutes(RoomRegistry rooms, History history, Limits limits, RequestLimits requests, BodyMemory bodies) {
        this.rooms = rooms;
        this.history = history;
        this.frameBytes = limits.get(Limit.FRAME_BYTES);
        this.requests = requests;
        this.bodies = bodies;
    }

    public void addTo(RoutesConfig routes) {
        routes.get("/api/rooms/{id}/frames", this::diffs);
        routes.get("/api/rooms/{id}/lockstep", this::lockstep);
    }

    private void diffs(Context context) {
        Fields query = Replies.query(context);
        int count = query.integer("count", 1, MAX_FRAMES, 1);
        int stride = query.integer("stride", 1, MAX_STRIDE, 1);
        RoomStore.StoredRoom room = requests.withRoom(context, rooms::current);
        TileView view =
                query.hasRect() ? TileView.covering(room.summary().settings().world(), query.rect()) : null;
        var request =
                new DiffsRequest(query.flag("states") ? FrameFormat.STATES : FrameFormat.BINARY, view, count, stride);
        send(
                context,
                history.share(
                        room,
                        query.momentOr(room.moment()),
                        request,
                        (count - 1L) * stride,
                        replay -> encodeDiffs(replay, request)));
    }

    private void lockstep(Context context) {
        Fields query = Replies.query(context);
        int generations = query.integer("generations", 0, MAX_GENERATIONS, 0);
        RoomStore.StoredRoom room = requests.withRoom(context, rooms::current);
        send(
                context,
                history.share(
                        room,
                        query.momentOr(room.moment()),
                        new LockstepRequest(generations),
                        // Also without a generation more, the answer depends on the edits that the room has had by now.
                        generations + 1L,
                        replay -> encodeLockstep(replay, generations)));
    }

    private byte[] encodeDiffs(Replay replay, DiffsRequest request) {
        Game game = replay.game();
        Bytes body = new Bytes(4096);
        FrameSource frames = start(replay, request.format, request.view, body);
        while (frames.seq() + 1 < request.count && !replay.isAtEnd() && body.size() < frameBytes) {
            replay.advanceTo(Moment.endOf(game.generation() + request.stride));
            frames.advance(game.moment(), diff -> put(body, encode(diff, request.format, request.view)));
        }
        return body.toArray();
    }

    private byte[] encodeLockstep(Replay replay, int generations) {
        Game game = replay.game();
        long last = game.generation() + generations;
        Bytes body = new Bytes(4096);
        FrameSource frames = start(replay, FrameFormat.STATES, null, body);
        LockstepWriter writer = new LockstepWriter();
        while (writer.size() < frameBytes && replay.advanceByEditOrSteps(last)) {
            frames.advance(game.moment(), diff -> diff.addTo(writer));
        }
        if (!writer.isEmpty()) {
            put(body, frames.finish(writer));
        }
        return body.toArray();
    }

    private FrameSource start(Replay replay, FrameFormat format, @Nullable TileView view, Bytes body) {
        FrameSource frames =
                new FrameSource(replay.game().board(), 0, replay.game().moment(), frameBytes);
        put(body, encode(frames.snapshot(), format, view));
        replay.limitWork(MAX_TILE_STEPS);
        return frames;
    }

    private static byte[] encode(Frame frame, FrameFormat format, @Nullable TileView view) {
        return frame.encode(format, view)
                .orElseThrow(() -> new Refusal(
                        ErrorCode.VIEW_TOO_LARGE,
                        "A frame of this view is too large (--max-frame-bytes); ask /frames for a smaller rectangle"))
                .bytes();
    }

    private static void put(Bytes body, byte[] message) {
        body.putVarint(message.length);
        body.put(message);
    }

    private void send(Context context, byte[] body) {
        bodies.send(context.contentType("application/octet-stream"), body);
    }
}
