package petri.room.mailbox;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import petri.broadcast.ClientSocket;
import petri.protocol.ClientMessage;
import petri.protocol.CloseCode;
import petri.runtime.Meters;

class InboxTest {
    private static final ClientMessage.Hello HELLO = ClientMessage.Hello.player("Ada");
    private static final int MORE_JOINS_THAN_FIT = 17_000;

    private final Inbox<String> inbox = new Inbox<>(new Meters(new SimpleMeterRegistry()), () -> {});

    @Test
    void connectionsThatCameAndWentLeaveNothingOnceTheirJoinsAreDropped() {
        for (int connection = 0; connection < MORE_JOINS_THAN_FIT; connection++) {
            inbox.join(connection, new DeafSocket(), HELLO, "join");
            inbox.leave(connection, "leave");
        }
        List<String> left = takeAll();
        long joins = left.stream().filter("join"::equals).count();
        assertThat(joins).isLessThan(MORE_JOINS_THAN_FIT);
        assertThat(left.stream().filter("leave"::equals).count()).isEqualTo(joins);
    }

    @Test
    void theReaderHearsTheLeaveOfADroppedConnectionThatItKnows() {
        inbox.join(-1, new DeafSocket(), HELLO, "known join");
        assertThat(inbox.take()).contains("known join");
        for (int i = 0; i < 1000; i++) {
            inbox.receive(-1, HELLO, "known message");
        }
        inbox.leave(-1, "known leave");
        for (int connection = 0; connection < 16_000; connection++) {
            inbox.join(connection, new DeafSocket(), HELLO, "join");
        }
        assertThat(takeAll().stream().filter(message -> message.startsWith("known")))
                .containsExactly("known leave");
    }

    private List<String> takeAll() {
        return Stream.generate(inbox::take)
                .takeWhile(Optional::isPresent)
                .flatMap(Optional::stream)
                .toList();
    }

    private static final class DeafSocket implements ClientSocket {
        @Override
        public String address() {
            return IN_PROCESS;
        }

        @Override
        public void send(String text) {}

        @Override
        public void send(byte[] binary) {}

        @Override
        public long backlogBytes() {
            return 0;
        }

        @Override
        public void whenDrained(Runnable callback) {}

        @Override
        public void close(CloseCode code) {}
    }
}
