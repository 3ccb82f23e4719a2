package petri.room;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import petri.game.Cause;
import petri.game.Refusal;
import petri.life.Overview;
import petri.protocol.ClientMessage;
import petri.protocol.Frame;
import petri.protocol.FrameFormat;
import petri.protocol.Json;
import petri.protocol.ServerMessage;
import petri.protocol.Window;

/** The viewers of a room that are connected to this server. Only the thread that reads its mailbox may call it. */
public final class Gallery implements Audience {
    private static final int OVERVIEW_SIDE = 256;
    private static final long OVERVIEW_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Map<Long, Viewer> viewers = new LinkedHashMap<>();
    private final Mailbox mailbox;
    private final Meters meters;
    private final Screen screen;
    private boolean someoneWaits;
    private long retryAt = Long.MAX_VALUE;
    private @Nullable ServerMessage overview;
    private String overviewText = "";
    private long overviewSeq = -1;
    private long overviewDueAt;

    public Gallery(Screen screen, Mailbox mailbox, Meters meters) {
        this.screen = screen;
        this.mailbox = mailbox;
        this.meters = meters;
    }

    public void add(long connection, Socket socket, ClientMessage.Hello hello) {
        Viewer viewer = new Viewer(
                socket,
                FrameFormat.of(hello.frames()),
                meters,
                () -> mailbox.signal(() -> wake(connection, Viewer::drained)));
        viewers.put(connection, viewer);
        viewer.watchesOverview = hello.overview();
        if (hello.view() != null) {
            viewer.look(Window.covering(screen.board().world(), hello.view()));
        }
    }

    public void remove(long connection) {
        viewers.remove(connection);
    }

    public void handle(long connection, ClientMessage.Viewing message) {
        wake(connection, viewer -> {
            if (message instanceof ClientMessage.View view) {
                viewer.look(Window.covering(screen.board().world(), view.area()));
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

    /** The screen has skipped frames, so everyone needs a snapshot. */
    public void startOver() {
        viewers.values().forEach(Viewer::fallBehind);
        someoneWaits = true;
    }

    /** Sends the snapshots and overviews that are due, and returns when more will be. The screen must be up to date. */
    public long catchUp(long now) {
        if (overviewSeq != screen.seq() && now >= overviewDueAt) {
            overview = null;
            overviewDueAt = now + OVERVIEW_NANOS;
            someoneWaits = true;
        }
        if (someoneWaits || now >= retryAt) {
            someoneWaits = false;
            retryAt = Long.MAX_VALUE;
            for (Viewer viewer : viewers.values()) {
                retryAt = Math.min(retryAt, viewer.catchUp(screen, now));
                if (viewer.watchesOverview && viewer.isAdmitted()) {
                    sendOverview(viewer);
                }
            }
            screen.forgetSnapshot();
        }
        return retryAt;
    }

    @Override
    public void admit(long connection, ServerMessage.Welcome welcome) {
        wake(connection, viewer -> viewer.admit(Json.write(welcome)));
    }

    @Override
    public void show(Frame diff) {
        for (Viewer viewer : viewers.values()) {
            someoneWaits |= !viewer.show(diff);
        }
    }

    @Override
    public void announce(ServerMessage message) {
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
                    new Refusal(Cause.TOO_FAR_BEHIND, "Too many answers are waiting for this client to read"));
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

    private void wake(long connection, Consumer<Viewer> change) {
        Viewer viewer = viewers.get(connection);
        if (viewer != null) {
            change.accept(viewer);
            someoneWaits |= !viewer.isCurrent() || (viewer.watchesOverview && viewer.overviewSeq < 0);
        }
    }

    private void sendOverview(Viewer viewer) {
        if (overview == null) {
            overview = new ServerMessage.Picture(Overview.of(screen.board(), OVERVIEW_SIDE));
            overviewText = Json.write(overview);
            overviewSeq = screen.seq();
        }
        if (viewer.overviewSeq != overviewSeq) {
            viewer.overviewSeq = overviewSeq;
            viewer.send(overview, overviewText);
        }
    }
}
