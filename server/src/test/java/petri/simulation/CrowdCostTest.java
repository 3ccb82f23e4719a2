package petri.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import petri.game.sandbox.SandboxSettings;
import petri.journal.RoomStore;
import petri.life.World;
import petri.limits.Limits;

/** What a crowd costs a room, counted in messages and journal entries. */
class CrowdCostTest {
    private static final int CROWD = 600;

    private final Simulation simulation =
            new Simulation(SandboxSettings.forRoom("Stadium", World.torus(64, 64)), Limits.DEFAULT, new Random(1));
    private final SimulatedWire player = join("player", "binary");

    @Test
    void spectatorsLeaveNoTraceInTheJournalOrTheCheckpoint() {
        int entries = simulation.store.wholeJournal.size();

        crowd("lockstep").subList(0, CROWD / 2).forEach(wire -> wire.cut(true));
        simulation.passSmoothly(6000);
        simulation.sync();

        assertThat(player.sent("players")).last().asString().contains("\"spectators\":" + CROWD / 2);
        assertThat(simulation.store.wholeJournal).hasSize(entries);
        RoomStore.StoredRoom room = simulation.storedRoom();
        assertThat(simulation
                        .history()
                        .<Long>share(
                                room,
                                room.moment(),
                                "roster",
                                0,
                                replay -> replay.game().roster().all().count()))
                .isOne();
    }

    @Test
    void theirNumberIsAnnouncedNoMoreOftenInACrowd() {
        crowd("lockstep");
        int before = player.sent("players").size();

        for (int tenth = 0; tenth < 200; tenth++) {
            join("spectator", "lockstep");
            simulation.passSmoothly(100);
        }

        assertThat(player.sent("players").size() - before).isBetween(3, 5);
    }

    @Test
    void joinersShareOneSnapshotAndEveryoneOneBatch() {
        say(
                player,
                "{'type':'scatter','id':1,'percent':35}",
                "{'type':'speed','id':2,'rate':60}",
                "{'type':'run','id':3}");
        List<SimulatedWire> crowd = crowd("lockstep");
        simulation.passSmoothly(1000);
        int before = binaries(crowd.get(0)).size();
        List<SimulatedWire> late = new ArrayList<>();

        for (int i = 0; i < 20; i++) {
            late.add(join("spectator", "lockstep"));
            simulation.passSmoothly(20);
        }
        simulation.passSmoothly(1600);

        assertThat(binaries(crowd.get(0)).size() - before).isEqualTo(4);
        assertThat(distinctArrays(late, messages -> messages.get(0))).isBetween(1, 2);
        assertThat(distinctArrays(crowd, messages -> messages.get(messages.size() - 1)))
                .isOne();
    }

    @Test
    void aPlayerIsAnsweredBeforeMostSpectatorsHaveTheFrame() {
        List<SimulatedWire> crowd = crowd("binary");

        player.say("{\"type\":\"toggle\",\"id\":1,\"x\":1,\"y\":1}");
        player.deliverToServer();
        simulation.turn();
        simulation.store.finishWrite(SimulatedStore.Outcome.STORED);
        simulation.turn();

        assertThat(player.sent("ack")).hasSize(1);
        assertThat(crowd.stream().filter(wire -> binaries(wire).size() == 2).count())
                .isLessThan(CROWD / 2);
        simulation.settle();
        assertThat(crowd).allMatch(wire -> binaries(wire).size() == 2);
    }

    @Test
    void aSpectatorOfTwoBusyPlayersTakesUnder300BytesASecond() {
        say(
                player,
                "{'type':'scatter','id':1,'percent':35}",
                "{'type':'speed','id':2,'rate':60}",
                "{'type':'run','id':3}");
        SimulatedWire spectator = join("spectator", "lockstep");
        simulation.passSmoothly(1000);
        spectator.transcript.clear();

        for (int half = 0; half < 20; half++) {
            say(player, "{'type':'place','id':" + (4 + half) + ",'cells':[[1,0],[2,1],[0,2],[1,2],[2,2]]}");
            simulation.passSmoothly(500);
        }

        assertThat(spectator.transcript).hasSize(40).allMatch(ByteBuffer.class::isInstance);
        assertThat(binaries(spectator).stream()
                        .mapToInt(message -> message.length)
                        .sum())
                .isLessThan(10 * 300);
    }

    private List<SimulatedWire> crowd(String frames) {
        List<SimulatedWire> crowd =
                Stream.generate(() -> connect("spectator", frames)).limit(CROWD).toList();
        simulation.passSmoothly(6000);
        return crowd;
    }

    private SimulatedWire join(String role, String frames) {
        SimulatedWire wire = connect(role, frames);
        simulation.settle();
        return wire;
    }

    private SimulatedWire connect(String role, String frames) {
        SimulatedWire wire = simulation.connect(SimulatedWire.DEAF);
        wire.say("{'type':'hello','protocol':1,'frames':'%s','role':'%s'}"
                .formatted(frames, role)
                .replace('\'', '"'));
        return wire;
    }

    private void say(SimulatedWire wire, String... messages) {
        Stream.of(messages).forEach(message -> wire.say(message.replace('\'', '"')));
        simulation.settle();
    }

    private static List<byte[]> binaries(SimulatedWire wire) {
        return wire.transcript.stream()
                .filter(ByteBuffer.class::isInstance)
                .map(message -> ((ByteBuffer) message).array())
                .toList();
    }

    /** Arrays are equal only if they are the same one, which was then encoded once. */
    private static int distinctArrays(List<SimulatedWire> wires, Function<List<byte[]>, byte[]> which) {
        return (int) wires.stream()
                .map(CrowdCostTest::binaries)
                .map(which)
                .distinct()
                .count();
    }
}
