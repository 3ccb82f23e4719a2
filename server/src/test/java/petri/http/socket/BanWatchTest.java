package petri.http.socket;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import petri.directory.SocketReceiver;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.command.Profile;
import petri.protocol.ClientMessage;
import petri.ruling.ListingPolicy;
import petri.ruling.NameForm;
import petri.ruling.Rulings;
import petri.runtime.Tokens;

class BanWatchTest {
    private static final String KEY = "0123456789abcdef";

    private Rulings rulings = Rulings.NONE;
    private final BanWatch watch = new BanWatch(() -> rulings);

    @Test
    void aNewNameShedsTheBanOnTheOldOneButNotThatOnTheKey() {
        SocketReceiver room = watch.guard((number, socket, hello) -> new DeafRoom())
                .join(1, null, ClientMessage.Hello.player("Rude").withKey(KEY));
        room.receive(1, new ClientMessage.Request(1, new Profile("Polite", null), null));

        rulings = new Rulings(ListingPolicy.ANYONE, Set.of(), Set.of(NameForm.of("Rude")), Map.of());
        assertThat(watch.newBan()).isEmpty();
        rulings = new Rulings(ListingPolicy.ANYONE, Set.of(Tokens.hash(KEY)), Set.of(), Map.of());
        assertThat(watch.newBan().map(Refusal::code)).contains(ErrorCode.BANNED);
    }

    private static final class DeafRoom implements SocketReceiver {
        @Override
        public void receive(long connection, ClientMessage message) {}

        @Override
        public void leave(long connection) {}
    }
}
