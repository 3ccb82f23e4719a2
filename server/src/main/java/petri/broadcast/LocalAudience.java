package petri.broadcast;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.life.Overview;
import petri.protocol.ClientMessage;
import petri.protocol.FrameFormat;
import petri.protocol.Json;
import petri.protocol.ServerMessage;
import petri.protocol.TileView;
import petri.runtime.Meters;
import petri.runtime.NanoClock;

/** The viewers of a room that are connected to this server. Only the thread of that room, or of its relay, may call it. */
public final class LocalAudience implements Audience {

    private static final long OVERVIEW_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Map<Long, Viewer> viewers = new LinkedHashMap<>();
    private final LongConsumer onDrained;
    private final Meters meters;
    private final FrameSource frames;
    private boolean someoneWaits;
    private long retryAt = NanoClock.NEVER;
    private @Nullable ServerMessage overview;
    private String overviewText = "";
    private long overviewSeq = -1;
    private long overviewDueAt;

    /** {@code onDrained} is called on any thread, and must have the owning thread call {@link #drained}. */
    public LocalAudience(FrameSource frames, Meters meters, LongConsumer onDrained) {
        this.frames = frames;
        this.onDrained = onDrained;
        this.meters = meters;
    }

    public void add(long connection, ClientSocket socket, ClientMessage.Hello hello) {
        Viewer viewer = new Viewer(socket, FrameFormat.of(hello.frames()), meters, () -> onDrained.accept(connection));
        viewers.put(connection, viewer);
        viewer.watchesOverview = hello.overview();
        if (hello.view() != null) {
            viewer.setView(TileView.covering(frames.board().world(), hello.view()));
        }
    }

    public void remove(long connection) {
        viewers.remove(connection);
    }

    public void drained(long connection) {
        update(connection, Viewer::drained);
    }

    public void handle(long connection, ClientMessage.Viewing message) {
        update(connection, viewer -> {
            if (message instanceof ClientMessage.View view) {
                viewer.setView(TileView.covering(frames.board().world(), view.area()));
            } else if (message instanceof ClientMessage.Progress progress) {
                viewer.reported(progress.frames());
            } else if (message instanceof ClientMessage.WatchOverview watch) {
                viewer.watchesOverview = watch.on();
                viewer.overviewSeq = -1;
            } else if (viewer.isAdmitted()) {
                tell(connection, new ServerMessage.Pong());
            }
        });
    }

    /** Frames have been skipped, so everyone needs a snapshot. */
    public void startOver() {
        viewers.values().forEach(Viewer::fallBehind);
        someoneWaits = true;
    }

    /** Sends the snapshots and overviews that are due, and returns when more will be. The frames must be up to date. */
    public long catchUp(long now) {
        if (overviewSeq != frames.seq() && now >= overviewDueAt) {
            overview = null;
            overviewDueAt = now + OVERVIEW_NANOS;
            someoneWaits = true;
        }
        if (someoneWaits || now >= retryAt) {
            someoneWaits = false;
            retryAt = NanoClock.NEVER;
            for (Viewer viewer : viewers.values()) {
                retryAt = Math.min(retryAt, viewer.catchUp(frames, now));
                if (viewer.watchesOverview && viewer.isAdmitted()) {
                    sendOverview(viewer);
                }
            }
            frames.forgetSnapshot();
        }
        boolean sentOverviewIsStale = overview != null && overviewSeq != frames.seq();
        return sentOverviewIsStale ? Math.min(retryAt, overviewDueAt) : retryAt;
    }

    @Override
    public void admit(long connection, ServerMessage.Welcome welcome) {
        update(connection, viewer -> viewer.admit(Json.write(welcome)));
    }

    @Override
    public void show(Frame diff) {
        for (Viewer viewer : viewers.values()) {
            someoneWaits |= !viewer.show(diff);
        }
    }

    @Override
    public void announce(ServerMessage message) {
        if (viewers.isEmpty()) {
            return;
        }
        String text = Json.write(message);
        for (Viewer viewer : viewers.values()) {
            if (viewer.isAdmitted()) {
                viewer.send(message, text);
            }
        }
    }

    @Override
    public void tell(long connection, ServerMessage message) {
        Viewer viewer = viewers.get(connection);
        if (viewer != null && !viewer.send(message, Json.write(message))) {
            dismiss(
                    connection,
                    new Refusal(ErrorCode.TOO_FAR_BEHIND, "Too many answers are waiting for this client to read"));
        }
    }

    @Override
    public void dismiss(long connection, Refusal why) {
        Viewer viewer = viewers.remove(connection);
        if (viewer != null) {
            meters.refused(why.code());
            viewer.socket.refuse(why);
        }
    }

    public void dismissAll(Refusal why) {
        List.copyOf(viewers.keySet()).forEach(connection -> dismiss(connection, why));
    }

    private void update(long connection, Consumer<Viewer> change) {
        Viewer viewer = viewers.get(connection);
        if (viewer != null) {
            change.accept(viewer);
            someoneWaits |= !viewer.isCurrent() || (viewer.watchesOverview && viewer.overviewSeq < 0);
        }
    }

    private void sendOverview(Viewer viewer) {
        if (overview == null) {
            overview = new ServerMessage.BoardOverview(Overview.of(frames.board(), Overview.FULL_SIDE));
            overviewText = Json.write(overview);
            overviewSeq = frames.seq();
        }
        if (viewer.overviewSeq != overviewSeq) {
            viewer.overviewSeq = overviewSeq;
            viewer.send(overview, overviewText);
        }
    }
}
