package petri.http.api;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import org.jspecify.annotations.Nullable;
import petri.directory.RoomRegistry;
import petri.game.Moment;
import petri.http.request.BodyMemory;
import petri.http.request.Replies;
import petri.http.request.RequestLimits;
import petri.journal.History;
import petri.journal.RoomStore;
import petri.life.Board;
import petri.life.Rect;
import petri.picture.Animation;
import petri.picture.Framing;
import petri.picture.Png;
import petri.picture.Theme;
import petri.protocol.Fields;

/** A room's board as a picture, and a stretch of its history as an animation. Both show only what is public. */
public final class PictureRoutes {
    /** The size that sites ask of a link's preview. */
    public static final int WIDTH = 1200;

    public static final int HEIGHT = 630;

    private static final int USUAL_FRAMES = 100;
    private static final int USUAL_FRAMES_PER_SECOND = 10;
    private static final int USUAL_SIZE = 480;
    private static final int LEAST_SIZE = 16;

    /** With a moment, these say which requests can share a result. */
    private record PictureRequest(@Nullable Rect area, Theme theme) {}

    private record GifRequest(Animation animation, Rect area) {}

    private final RoomRegistry rooms;
    private final History history;
    private final RequestLimits requests;
    private final BodyMemory bodies;

    public PictureRoutes(RoomRegistry rooms, History history, RequestLimits requests, BodyMemory bodies) {
        this.rooms = rooms;
        this.history = history;
        this.requests = requests;
        this.bodies = bodies;
    }

    public void addTo(RoutesConfig routes) {
        routes.get("/api/rooms/{id}/picture.png", this::picture);
        routes.get("/api/rooms/{id}/animation.gif", this::animation);
    }

    private void picture(Context context) {
        Fields query = Replies.query(context);
        PictureRequest request =
                new PictureRequest(query.hasRect() ? query.rect() : null, query.choice("theme", Theme.DARK));
        RoomStore.StoredRoom room = requests.withRoom(context, rooms::current);
        send(context, "image/png", history.share(room, query.momentOr(room.moment()), request, 0, replay -> {
            Board board = replay.game().board();
            Rect area = request.area() != null ? request.area() : Framing.usualArea(board.world(), board::bounds);
            return Png.of(
                    new Framing(board.world(), area, WIDTH, HEIGHT).paint(board).centredIn(WIDTH, HEIGHT),
                    request.theme());
        }));
    }

    private void animation(Context context) {
        Fields query = Replies.query(context);
        int count = query.integer("count", 1, Animation.MOST_FRAMES, USUAL_FRAMES);
        int stride = query.integer("stride", 1, Animation.MOST_STRIDE, 1);
        RoomStore.StoredRoom room = requests.withRoom(context, rooms::current);
        long newest = room.moment().generation();
        Moment start = query.momentOr(
                Moment.endOf(Math.max(history.oldest(room).generation(), newest - (count - 1L) * stride)));
        Animation animation = new Animation(
                (int) Math.min(count, Math.max(0, newest - start.generation()) / stride + 1),
                stride,
                query.integer("fps", 1, Animation.MOST_FRAMES_PER_SECOND, USUAL_FRAMES_PER_SECOND),
                query.integer("size", LEAST_SIZE, Animation.MOST_SIZE, USUAL_SIZE),
                query.choice("theme", Theme.DARK));
        Rect area = query.hasRect()
                ? query.rect()
                : Framing.usualArea(
                        room.summary().settings().world(),
                        () -> history.study(room, start, animation, 0, animation::bounds));
        send(
                context,
                "image/gif",
                history.study(
                        room,
                        start,
                        new GifRequest(animation, area),
                        Animation.MEMORY_BYTES,
                        replay -> animation.gif(replay, area)));
    }

    /** Other sites' pages may show it, but cannot read it. */
    private void send(Context context, String type, byte[] image) {
        bodies.send(context.contentType(type).header("Cross-Origin-Resource-Policy", "cross-origin"), image);
    }
}
