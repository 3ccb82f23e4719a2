package petri.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import petri.Api;
import petri.Script;
import petri.http.HoldingServer.Hold;
import petri.life.CellList;
import petri.limits.Limit;
import petri.limits.Limits;

/** No thread of the web server waits for a room that is loading or has stalled. */
class StalledRoomTest {
    private static final int MORE_THAN_THE_THREADS = 300;
    private static final String LARGEST_PLACE = "'cells':"
            + CellList.copyOf(
                    visitor -> IntStream.range(0, 20_000).forEach(i -> visitor.visit(i % 100, i / 100 % 80, 1)));

    @TempDir
    Path data;

    @ParameterizedTest
    @EnumSource
    void aFloodIsClosedWhileItsNeighboursResendIsKeptInOrder(Hold hold) {
        try (HoldingServer server = new HoldingServer(data, Limits.DEFAULT)) {
            Api.Made room = server.createHeld(hold);
            Script neighbour = server.connect(room.id()).hello();
            server.awaitHeld(1);
            IntStream.range(0, 8).forEach(i -> neighbour.fire("place", LARGEST_PLACE));
            // Commands that were decided already cost no allowance, so all of these are answered.
            IntStream.range(0, 1016).forEach(i -> neighbour.send("{'type':'pause','id':8}"));

            Script flooder = server.connect(room.id()).hello();
            placeUntilClosed(flooder, 24);
            assertThat(flooder.closeCode()).isEqualTo(1013);
            assertThat(flooder.next("error").get("message").asText()).contains("cannot keep up");
            server.release();

            neighbour.act("pause");
            assertThat(neighbour.all("ack"))
                    .map(ack -> ack.get("id").asInt())
                    .containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9);
            assertThat(neighbour.all("error")).hasSize(1016);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFullRoomClosesTheConnectionThatHoldsTheMost(Hold hold) {
        try (HoldingServer server = new HoldingServer(data, Limits.DEFAULT)) {
            Api.Made room = server.createHeld(hold);
            Script heaviest = server.connect(room.id()).hello();
            server.awaitHeld(1);
            placeUntilClosed(heaviest, 23);
            List<Script> others = Stream.generate(
                            () -> server.connect(room.id()).hello())
                    .limit(9)
                    .toList();
            others.forEach(other -> placeUntilClosed(other, 8));

            assertThat(heaviest.closeCode()).isEqualTo(1013);
            server.release();
            others.forEach(other -> other.answer(8));
        }
    }

    @Test
    void joinsThatWaitForLoadsHoldUpNoOtherRoom() {
        try (HoldingServer server = new HoldingServer(data, Limits.DEFAULT.with(Limit.CONNECTIONS_PER_ADDRESS, 1000))) {
            List<Api.Made> slow = Stream.generate(() -> server.createHeld(Hold.LOAD))
                    .limit(20)
                    .toList();
            List<Script> waiting = IntStream.range(0, MORE_THAN_THE_THREADS)
                    .mapToObj(
                            i -> server.connect(slow.get(i % slow.size()).id()).hello())
                    .toList();
            server.awaitHeld(slow.size());

            server.script(server.create("{}")).act("pause");

            server.release();
            waiting.forEach(Script::welcome);
        }
    }

    @Test
    void aJoinThatWaitsForASlowLoadIsNotTakenForSilent() {
        try (HoldingServer server = new HoldingServer(data, Limits.DEFAULT.with(Limit.SILENCE_SECONDS, 3))) {
            Script waiting = server.connect(server.createHeld(Hold.LOAD).id()).hello();
            long toggle = waiting.fire("toggle", "'x':1,'y':1");
            // Two silent sockets in turn measure more than the limit, by the server's own clock.
            Api.Made other = server.create("{}");
            for (int i = 0; i < 2; i++) {
                server.script(other).stall();
                Api.eventually(() -> assertThat(
                                server.get(other.path()).json().get("players").asInt())
                        .isZero());
            }

            server.release();

            assertThat(waiting.answer(toggle).get("type").asText()).isEqualTo("ack");
        }
    }

    @Test
    void aRoomThatIsDeletedWhileItLoadsTellsThoseWhoWait() {
        try (HoldingServer server = new HoldingServer(data, Limits.DEFAULT)) {
            Api.Made room = server.createHeld(Hold.LOAD);
            Script waiting = server.connect(room.id()).hello();
            server.awaitHeld(1);
            server.request("DELETE", room.path(), new byte[0], "Authorization", "Bearer " + room.hostToken());

            server.release();

            assertThat(waiting.closeCode()).isEqualTo(4004);
        }
    }

    @Test
    void requestsForStalledRoomsLeaveMostThreadsFree() {
        try (HoldingServer server = new HoldingServer(data, Limits.DEFAULT)) {
            List<Api.Made> stalled = Stream.generate(() -> server.createHeld(Hold.THREAD))
                    .limit(8)
                    .toList();
            stalled.forEach(room -> server.connect(room.id()).hello());
            server.awaitHeld(stalled.size());
            HttpClient http =
                    HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

            var replies = IntStream.range(0, MORE_THAN_THE_THREADS)
                    .mapToObj(i -> URI.create(
                            server.url() + stalled.get(i % stalled.size()).path()))
                    .map(uri ->
                            http.sendAsync(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.discarding()))
                    .toList();

            Api.eventually(() -> {
                // An error, since a failed assertion would only be tried again.
                if (threadsWaitingForRooms() > MORE_THAN_THE_THREADS / 2) {
                    throw new IllegalStateException("Most of the server's threads wait for rooms");
                }
                assertThat(replies).allMatch(CompletableFuture::isDone);
            });
            assertThat(replies).map(reply -> reply.join().statusCode()).containsOnly(200);
        }
    }

    private static long threadsWaitingForRooms() {
        return Thread.getAllStackTraces().values().stream()
                .map(Arrays::toString)
                .filter(stack -> stack.contains("RoomRegistry.current") && stack.contains("CompletableFuture.join"))
                .count();
    }

    private static void placeUntilClosed(Script script, int count) {
        try {
            IntStream.range(0, count).forEach(i -> script.fire("place", LARGEST_PLACE));
        } catch (CompletionException closed) {
            assertThat(script.closeCode()).isEqualTo(1013);
        }
    }
}
