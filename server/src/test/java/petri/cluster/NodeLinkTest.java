package petri.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import petri.Seeds;

class NodeLinkTest {
    private static final long MILLISECOND = 1_000_000;
    private static final int ITEMS = 200;

    /** One end, and what it has sent that is still on its way. Its frames are a count, and its items are numbered. */
    private static final class End {
        final Queue<Envelope> underWay = new ArrayDeque<>();
        final List<Long> taken = new ArrayList<>();
        final NodeLink link;
        long made;
        long shown;

        End(long id, long peer) {
            link = new NodeLink(
                    id,
                    peer,
                    (packet, frames) -> {
                        underWay.add(new Envelope("node", packet, frames));
                        return 1;
                    },
                    0);
        }

        void produce() {
            link.addFrame(frame(false, ++made));
            link.add(new LinkItem.Leave(made));
        }

        void flush(long now) {
            link.flush(now, () -> List.of(frame(true, made)));
        }

        void take(Envelope envelope, long now) {
            BusMessage.Packet packet = (BusMessage.Packet) envelope.message();
            if (link.accept(packet, now)) {
                for (byte[] frame : envelope.frames()) {
                    long number = ByteBuffer.wrap(frame).getLong(1);
                    assertThat(number).isBetween(shown, frame[0] == 1 ? Long.MAX_VALUE : shown + 1);
                    shown = number;
                }
                packet.items().forEach(item -> taken.add(((LinkItem.Leave) item).connection()));
                assertThat((long) taken.size())
                        .as("No item overtakes its frame")
                        .isLessThanOrEqualTo(shown);
            }
        }

        private static byte[] frame(boolean snapshot, long number) {
            return ByteBuffer.allocate(9)
                    .put((byte) (snapshot ? 1 : 0))
                    .putLong(number)
                    .array();
        }
    }

    @Test
    void everyItemArrivesOnceAndInOrderWhateverIsLostOrLate() {
        Seeds.forEach(100, random -> {
            List<End> ends = List.of(new End(1, NodeLink.UNKNOWN), new End(2, 1));
            double loss = random.nextDouble() * 0.7;
            int slowness = 1 + random.nextInt(30);
            for (long now = 0; now < 60_000 * MILLISECOND; now += 20 * MILLISECOND) {
                for (int side = 0; side < 2; side++) {
                    End end = ends.get(side);
                    if (end.made < ITEMS && random.nextBoolean()) {
                        end.produce();
                    }
                    end.flush(now);
                    for (boolean flows = random.nextInt(slowness) == 0; flows && !end.underWay.isEmpty(); ) {
                        Envelope next = end.underWay.remove();
                        if (now > 40_000 * MILLISECOND || random.nextDouble() >= loss) {
                            ends.get(1 - side).take(next, now);
                        }
                    }
                }
            }
            for (End end : ends) {
                assertThat(end.taken)
                        .isEqualTo(LongStream.rangeClosed(1, ITEMS).boxed().toList());
                assertThat(end.shown).isEqualTo(ITEMS);
            }
        });
    }

    @Test
    void anEndIgnoresAllButTheFirstPeerThatItHears() {
        NodeLink link = new End(1, NodeLink.UNKNOWN).link;

        assertThat(link.accept(new BusMessage.Packet(7, 1, 1, 1, 0, false, List.of()), 0))
                .isTrue();
        assertThat(link.accept(new BusMessage.Packet(8, 1, 2, 2, 0, false, List.of()), 0))
                .isFalse();
    }

    @Test
    void aWithdrawnItemIsLeftOutOfTheResend() {
        End end = new End(1, 2);
        end.produce();
        end.produce();
        end.flush(0);
        end.underWay.clear();

        end.link.withdraw(new LinkItem.Leave(1)::equals);
        end.link.accept(new BusMessage.Packet(2, 1, 1, 0, 0, true, List.of()), 0);
        end.flush(0);

        assertThat(((BusMessage.Packet) end.underWay.remove().message()).items())
                .containsExactly(new LinkItem.Leave(2));
    }

    @Test
    void anEndThatIsNotConfirmedHoldsBackAndThenGivesUp() {
        NodeLink link = new NodeLink(1, 2, (packet, frames) -> 1 << 20, 0);
        link.add(new LinkItem.Leave(1));
        link.flush(0, List::of);

        assertThat(link.hasSpace()).isFalse();
        assertThat(link.isBroken(29_000 * MILLISECOND)).isFalse();
        assertThat(link.isBroken(31_000 * MILLISECOND)).isTrue();
    }
}
