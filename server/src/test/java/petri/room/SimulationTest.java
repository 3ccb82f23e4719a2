package petri.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import petri.Seeds;
import petri.client.Replica;
import petri.client.RoomClient;
import petri.game.Event;
import petri.game.Moment;
import petri.game.command.Clear;
import petri.game.command.Command;
import petri.game.command.Pause;
import petri.game.command.Place;
import petri.game.command.Restore;
import petri.game.command.Run;
import petri.game.command.Scatter;
import petri.game.command.Speed;
import petri.game.command.Step;
import petri.game.command.Toggle;
import petri.game.sandbox.SandboxSettings;
import petri.journal.Replay;
import petri.journal.RoomStore;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.Rule;
import petri.life.Topology;
import petri.life.World;
import petri.protocol.ClientMessage;
import petri.protocol.FrameHeader;
import petri.protocol.ServerMessage;

/** Players, disconnects, resends, slow viewers, failed writes and crashes, in an order that a seed decides. */
class SimulationTest {
    private record Sent(String player, long id, CompletableFuture<ServerMessage.Ack> answer) {}

    @Test
    void everyReplicaEqualsTheRoomAndEveryAcknowledgedCommandAppliesOnce() {
        Seeds.forEach(300, random -> new Trial(random).play());
    }

    private static final class Trial {
        private final Random random;
        private final World world;
        private final Simulation simulation;
        private final List<RoomClient> clients = new ArrayList<>();
        private final List<Sent> sent = new ArrayList<>();
        private final Map<RoomClient, Long> lastIds = new HashMap<>();

        Trial(Random random) {
            this.random = random;
            world = new World(
                    Topology.values()[random.nextInt(3)], 10 + random.nextInt(70), 10 + random.nextInt(20), Rule.LIFE);
            simulation = new Simulation(SandboxSettings.forRoom("Simulated", world), random);
        }

        void play() {
            for (int i = 0; i < 3; i++) {
                clients.add(simulation.join(ClientMessage.Hello.player("Player " + i), new OrderCheck()));
            }
            for (int i = 0; i < 500; i++) {
                doSomething();
            }
            send(clients.get(0), new Pause());
            calmDown();
            send(clients.get(0), new Pause());
            calmDown();
            checkJournal();
            checkBoards();
        }

        private void doSomething() {
            int dice = random.nextInt(1000);
            SimulatedWire wire = pick(simulation.wires);
            if (dice < 120) {
                send(pick(clients), anyCommand());
            } else if (dice < 340) {
                IntStream.range(0, 3).forEach(i -> wire.deliverToServer());
            } else if (dice < 560) {
                IntStream.range(0, random.nextInt(8)).forEach(i -> wire.deliverToClient());
            } else if (dice < 760) {
                simulation.turn();
            } else if (dice < 880) {
                simulation.store.finishWrite(
                        random.nextInt(40) > 0
                                ? SimulatedStore.Outcome.STORED
                                : pick(List.of(SimulatedStore.Outcome.values())));
            } else if (dice < 900) {
                simulation.work();
            } else if (dice < 990) {
                simulation.pass(random.nextInt(250));
                if (simulation.wires.stream().anyMatch(other -> !other.isBroken())) {
                    simulation.wires.removeIf(SimulatedWire::isBroken);
                }
            } else if (dice < 997) {
                wire.cut(random.nextBoolean());
            } else {
                simulation.crash();
            }
        }

        private Command anyCommand() {
            int x = random.nextInt(world.bounded() ? world.width() + 2 : 70);
            int y = random.nextInt(12);
            return switch (random.nextInt(14)) {
                case 0 -> new Run();
                case 1 -> new Pause();
                case 2 -> new Step(1 + random.nextInt(20));
                case 3 -> new Speed(1 + random.nextInt(100));
                case 4 -> new Clear();
                case 5 -> new Restore(Moment.endOf(random.nextInt(20)));
                case 6, 7 -> new Scatter(35, new Rect(x / 2, 0, 8, 8));
                case 8, 9 -> new Place(CellList.of(1, 0, 2, 1, 0, 2, 1, 2, 2, 2).shifted(x, y), CellList.of(x, y));
                default -> new Toggle(x, y);
            };
        }

        private void send(RoomClient client, Command command) {
            sent.add(new Sent(
                    client.read(replica -> replica.welcome().player().id()),
                    lastIds.merge(client, 1L, Long::sum),
                    client.send(command)));
        }

        private void calmDown() {
            for (int i = 0; i < 16; i++) {
                simulation.pass(500);
                simulation.settle();
            }
        }

        private void checkJournal() {
            List<String> applied = simulation.store.journal.stream()
                    .map(RoomStore.Entry::event)
                    .filter(Event.Accepted.class::isInstance)
                    .map(Event.Accepted.class::cast)
                    .map(event -> event.player() + "#" + event.id())
                    .toList();
            assertThat(sent).allMatch(command -> command.answer().isDone(), "answered");
            assertThat(applied)
                    .containsExactlyInAnyOrderElementsOf(sent.stream()
                            .filter(command -> !command.answer().isCompletedExceptionally())
                            .map(command -> command.player() + "#" + command.id())
                            .toList());
        }

        /** The whole journal from the first checkpoint, the newest checkpoint and each replica must all agree. */
        private void checkBoards() {
            SimulatedStore store = simulation.store;
            RoomStore.CheckpointKey first = store.oldestCheckpoint("").orElseThrow();
            Replay whole = simulation.system.history().read(store.room, first.moment(), replay -> replay);
            whole.advanceTo(store.room.moment());
            CellList expected = CellList.copyOf(whole.game().board());
            assertThat(simulation
                            .system
                            .history()
                            .<CellList>read(
                                    store.room,
                                    store.room.moment(),
                                    replay -> CellList.copyOf(replay.game().board())))
                    .isEqualTo(expected);
            for (RoomClient client : clients) {
                assertThat(client.state()).isEqualTo(RoomClient.State.ONLINE);
                assertThat(client.<CellList>read(replica -> CellList.copyOf(replica.board())))
                        .isEqualTo(expected);
                assertThat(client.<Moment>read(replica -> replica.frame().moment()))
                        .isEqualTo(store.room.moment());
            }
        }

        private <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }

    /** Frames have no gap and never go back within an epoch, and an ack follows its frame. */
    private static final class OrderCheck implements RoomClient.Listener {
        private long epoch;
        private FrameHeader last;

        @Override
        public void onFrame(Replica replica) {
            if (replica.welcome().epoch() == epoch) {
                assertThat(replica.frame().seq()).isGreaterThanOrEqualTo(last.seq());
                assertThat(replica.frame().moment()).isGreaterThanOrEqualTo(last.moment());
            }
            assertThat(replica.welcome().epoch()).isGreaterThanOrEqualTo(epoch);
            epoch = replica.welcome().epoch();
            last = replica.frame();
        }

        @Override
        public void onMessage(ServerMessage message, Replica replica) {
            if (message instanceof ServerMessage.Ack ack) {
                assertThat(ack.seq()).isLessThanOrEqualTo(replica.frame().seq());
            }
        }

        @Override
        public void onState(RoomClient.State state, String reason) {
            assertThat(reason).doesNotContain("missing", "went wrong");
        }
    }
}
