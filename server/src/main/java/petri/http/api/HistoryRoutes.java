package petri.http.api;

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
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import petri.directory.RoomRegistry;
import petri.game.Game;
import petri.game.Moment;
import petri.game.Timeline;
import petri.http.request.BodyMemory;
import petri.http.request.Replies;
import petri.http.request.RequestLimits;
import petri.journal.History;
import petri.journal.RoomStore;
import petri.life.Board;
import petri.life.Overview;
import petri.life.Rect;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.pattern.Caption;
import petri.pattern.write.Export;
import petri.protocol.BinaryOverview;
import petri.protocol.Fields;

/** A room's past and present board, as a timeline, as an overview and as files. All come from what is stored. */
public final class HistoryRoutes {
    private record TimelineReply(
            Moment first,
            Moment last,
            List<Timeline.Sample> samples,
            List<Timeline.Mark> marks,
            List<Timeline.EditRun> edits) {}

    private record OverviewReply(long generation, long edit, int population, Overview overview) {}

    /** With a moment, these say which requests can share a result. */
    private record OverviewRequest(int side) {}

    private record ExportRequest(
            String format, String name, @Nullable Rect area) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record ZippedExport(byte[] bytes, @Nullable String warning) {}

    private final RoomRegistry rooms;
    private final History history;
    private final Limits limits;

    private final RequestLimits requests;
    private final BodyMemory bodies;

    public HistoryRoutes(
            RoomRegistry rooms, History history, Limits limits, RequestLimits requests, BodyMemory bodies) {
        this.bodies = bodies;
        this.rooms = rooms;
        this.history = history;
        this.limits = limits;

        this.requests = requests;
    }

    public void addTo(RoutesConfig routes) {
        routes.get("/api/rooms/{id}/history", this::timeline);
        routes.get("/api/rooms/{id}/overview", this::overview);

        routes.get("/api/rooms/{id}/pattern.rle", context -> {
            boolean colours = Replies.query(context).flag("colours");
            export(context, "rle", (board, caption) -> Export.rle(board, caption, colours));
        });
        routes.get("/api/rooms/{id}/pattern.cells", context -> export(context, "cells", Export::plaintext));
    }

    private void timeline(Context context) {
        RoomStore.StoredRoom room = requests.withRoom(context, rooms::current);
        Moment first = history.oldest(room);
        Timeline.State timeline = history.timeline(room);
        Timeline.Sample now = new Timeline.Sample(room.moment().generation(), history.population(room));
        Stream<Timeline.Sample> earlier = timeline.samples().stream()
                .filter(sample -> sample.generation() >= first.generation() && sample.generation() < now.generation());
        // The timeline may have been stored again since the room was read.
        Predicate<Moment> kept =
                before -> !first.isAfter(before) && room.moment().isAfter(before);
        Replies.json(
                context,
                new TimelineReply(
                        first,
                        room.moment(),
                        Stream.concat(earlier, Stream.of(now)).toList(),
                        timeline.marks().stream()
                                .filter(mark -> kept.test(mark.before()))
                                .toList(),
                        timeline.edits().stream()
                                .filter(run -> kept.test(run.before()))
                                .toList()));
    }

    private void overview(Context context) {
        Fields query = Replies.query(context);
        int side = query.integer("side", BinaryOverview.LEAST_SIDE, BinaryOverview.MOST_SIDE, Overview.FULL_SIDE);
        RoomStore.StoredRoom room = requests.withRoom(context, rooms::current);
        Replies.json(
                context, history.share(room, query.momentOr(room.moment()), new OverviewRequest(side), 0, replay -> {
                    Game game = replay.game();
                    return new OverviewReply(
                            game.generation(),
                            game.moment().edit(),
                            game.board().population().total(),
                            Overview.of(game.board(), side));
                }));
    }

    /** The file waits compressed for a slow download, so that it holds neither a board nor a turn at replaying. */
    private void export(Context context, String extension, BiFunction<Board, Caption, Export> format)
            throws IOException {
        Fields query = Replies.query(context);
        Rect area = query.hasRect() ? query.rect() : null;
        RoomStore.StoredRoom room = requests.withRoom(context, rooms::current);
        ExportRequest request = new ExportRequest(
                extension + query.flag("colours"), room.summary().settings().name(), area);
        ZippedExport zipped = history.share(room, query.momentOr(room.moment()), request, 0, replay -> {
            Board board = area == null
                    ? replay.game().board()
                    : Excerpts.of(replay.game().board(), area);
            String warning;
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (Writer out = new BufferedWriter(new OutputStreamWriter(new GZIPOutputStream(bytes), UTF_8))) {
                Export export = format.apply(board, history.caption(room).inRoom(request.name()));
                warning = export.writeTo(out, limits.get(Limit.BODY_BYTES), limits.get(Limit.PLANE_TILES));

            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return new ZippedExport(bytes.toByteArray(), warning);
        });
        if (zipped.warning() != null) {
            context.header("Petri-Warning", zipped.warning());
        }
        context.contentType("text/plain; charset=utf-8")
                .header("Content-Disposition", "attachment; filename=\"petri-" + room.id() + "." + extension + "\"");
        bodies.send(context, zipped.bytes().length, new GZIPInputStream(new ByteArrayInputStream(zipped.bytes())));
    }
}
