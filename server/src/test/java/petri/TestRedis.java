package petri;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.args.ClientType;
import redis.clients.jedis.params.ClientKillParams;

/** A private Redis. */
public final class TestRedis implements AutoCloseable {
    public static final String PASSWORD = "swordfish";

    private final int port = Programs.freePort();
    private final List<String> flags;
    private Process process;

    public TestRedis(String... flags) {
        this.flags = List.of(flags);
        Programs.require("redis-server");
        start();
    }

    public String url() {
        return "redis://:" + PASSWORD + "@127.0.0.1:" + port;
    }

    public ProcessHandle process() {
        return process.toHandle();
    }

    public void start() {
        List<String> command = new ArrayList<>(List.of(
                "redis-server", "--bind", "127.0.0.1", "--port", "" + port, "--save", "", "--requirepass", PASSWORD));
        command.addAll(flags);
        try {
            process = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Api.eventually(
                () -> org.assertj.core.api.Assertions.assertThatNoException().isThrownBy(() -> with(Jedis::ping)));
    }

    /** Drops every subscriber, which loses all that is sent until they are back. */
    public void dropSubscribers() {
        with(redis -> redis.clientKill(ClientKillParams.clientKillParams().type(ClientType.PUBSUB)));
    }

    /** Changes what clients may do, as in {@code -publish}. */
    public void setAcl(String rule) {
        with(redis -> redis.aclSetUser("default", rule));
    }

    /** SIGKILL. */
    @Override
    public void close() {
        Api.soon(process.destroyForcibly().onExit());
    }

    private void with(Consumer<Jedis> action) {
        try (Jedis redis = new Jedis("127.0.0.1", port, (int) Api.PATIENCE.toMillis())) {
            redis.auth(PASSWORD);
            action.accept(redis);
        }
    }
}
