package petri.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import petri.Api;
import petri.error.Refusal;
import petri.game.Moment;
import petri.game.command.Clear;
import petri.game.command.Restore;
import petri.game.command.Scatter;
import petri.protocol.Json;

/** A large soup in eight colours, whose players all restore it, fork it and export it at once. They may be refused. */
final class LargeRoom implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final String DONE = "done";
    private static final int COLOURS = 8;
    private static final int EXPORTS = 4;
    private static final int FORKS = 2;

    private final MeasuredServer petri;
    private final LoadGenerator generator = new LoadGenerator();
    private final int side;
    private final int size;
    private final Api.Made room;
    private final List<LoadClient> players = new ArrayList<>();
    private final Map<String, Integer> counts = new TreeMap<>();
    private int coloursScattered;
    /** The board from before the latest clear, until a restore has brought it back. */
    private @Nullable Moment cleared;

    LargeRoom(MeasuredServer petri, int side, int players, boolean running) throws IOException {
        this.petri = petri;
        this.side = side;
        this.size = players;
        room = petri.api.create("{'width':%d,'height':%1$d,'running':%b}".formatted(side, running));
    }

    /** Takes the next step that the server has not refused yet, and waits for all its answers. */
    void act() throws IOException {
        if (!gather()) {
            return;
        }
        if (coloursScattered < COLOURS) {
            scatter();
        } else {
            List<CompletableFuture<Boolean>> reads = forkAndExport();
            clearAndRestore();
            reads.forEach(CompletableFuture::join);
        }
    }

    synchronized void report() {
        Report.line("%d players on %d×%2$d: %s", size, side, counts);
    }

    @Override
    public void close() throws IOException {
        generator.close();
        petri.delete(room);
    }

    /** Replaces the players who have been disconnected. False if the room turns one away. */
    private boolean gather() throws IOException {
        players.removeIf(player -> !player.socket().isOpen());
        while (players.size() < size) {
            LoadClient player = new LoadClient()
                    .join(generator, petri.socketUri(room), "'view':{'x':0,'y':0,'width':64,'height':64}");
            if (!count("join", player.firstSnapshot.thenApply(joined -> DONE)).join()) {
                player.socket().drop();
                return false;
            }
            players.add(player);
        }
        return true;
    }

    private void scatter() {
        while (coloursScattered < COLOURS
                && order("scatter", players.get(coloursScattered).send(new Scatter(10, null)))
                        .join()) {
            coloursScattered++;
        }
    }

    private void clearAndRestore() {
        if (cleared == null) {
            CompletableFuture<JsonNode> ack = players.get(0).send(new Clear());
            if (!order("clear", ack).join()) {
                return;
            }
            cleared = new Moment(
                    ack.join().get("generation").asLong(),
                    ack.join().get("edit").asLong() - 1);
        }
        Restore restore = new Restore(cleared);
        List<CompletableFuture<Boolean>> restores = players.stream()
                .map(player -> order("restore", player.send(restore)))
                .toList();
        if (restores.stream().map(CompletableFuture::join).toList().contains(true)) {
            cleared = null;
        }
    }

    /** Each is of the soup, also if the clear overtakes it. */
    private List<CompletableFuture<Boolean>> forkAndExport() {
        Moment soup = cleared != null ? cleared : players.get(0).moment();
        List<CompletableFuture<Boolean>> answers = new ArrayList<>();
        for (int i = 0; i < EXPORTS; i++) {
            answers.add(get("timeline", "/history"));
            answers.add(get("export", "/pattern.rle?generation=%d&edit=%d".formatted(soup.generation(), soup.edit())));
        }
        for (int i = 0; i < FORKS; i++) {
            answers.add(fork(soup));
        }
        return answers;
    }

    private CompletableFuture<Boolean> get(String what, String route) {
        return count(
                what,
                HTTP.sendAsync(request(route).build(), HttpResponse.BodyHandlers.discarding())
                        .thenApply(LargeRoom::outcome));
    }

    /** The copy is deleted at once, so that the soak needs little disk. */
    private CompletableFuture<Boolean> fork(Moment moment) {
        HttpRequest fork = request("/fork")
                .POST(HttpRequest.BodyPublishers.ofString(Json.write(moment)))
                .build();
        return count(
                "fork",
                HTTP.sendAsync(fork, HttpResponse.BodyHandlers.ofString()).thenApply(reply -> {
                    if (outcome(reply).equals(DONE)) {
                        JsonNode copy = Api.parse(reply.body());
                        petri.delete(new Api.Made(
                                copy.get("id").asText(), copy.get("hostToken").asText()));
                    }
                    return outcome(reply);
                }));
    }

    private HttpRequest.Builder request(String route) {
        return HttpRequest.newBuilder(URI.create(petri.api.url() + room.path() + route));
    }

    private CompletableFuture<Boolean> order(String what, CompletableFuture<JsonNode> answer) {
        return count(what, answer.thenApply(ack -> DONE));
    }

    /** Tallies how something ends, and completes with whether it was done. */
    private CompletableFuture<Boolean> count(String what, CompletableFuture<String> outcome) {
        return outcome.completeOnTimeout("unanswered", PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .exceptionally(failure -> failure.getCause() instanceof Refusal refusal
                        ? refusal.code().name().toLowerCase(Locale.ROOT)
                        : String.valueOf(failure.getCause()))
                .thenApply(result -> {
                    synchronized (this) {
                        counts.merge(what + " " + result, 1, Integer::sum);
                    }
                    return result.equals(DONE);
                });
    }

    private static String outcome(HttpResponse<?> reply) {
        return reply.statusCode() < 300 ? DONE : String.valueOf(reply.statusCode());
    }
}
