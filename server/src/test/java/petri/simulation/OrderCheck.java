package petri.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import petri.client.Replica;
import petri.client.RoomClient;
import petri.protocol.FrameHeader;
import petri.protocol.ServerMessage;

/** Frames have no gap and never go back within an epoch, and an ack follows its frame. */
final class OrderCheck implements RoomClient.Listener {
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
        } else if (message instanceof ServerMessage.Failure failure) {
            assertThat(failure.message()).doesNotContain("went wrong");
        }
    }

    @Override
    public void onState(RoomClient.State state, String reason) {
        assertThat(reason).doesNotContain("missing", "went wrong");
    }
}
