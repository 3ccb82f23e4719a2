package petri.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.error.InvalidInputException;
import petri.runtime.Threads;
import petri.store.ServiceUrl;
import redis.clients.jedis.BinaryJedisPubSub;
import redis.clients.jedis.ClientSetInfoConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Pipeline;
import redis.clients.jedis.Response;
import redis.clients.jedis.exceptions.JedisDataException;
import redis.clients.jedis.exceptions.JedisException;

/** Carries bytes between nodes, over one Redis channel for each. It never blocks a sender: what cannot go is dropped. */
final class RedisBus implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RedisBus.class);

    /** The number is that of the format, so nodes that could not understand each other never hear each other. */
    private static final String CHANNEL_PREFIX = "petri:2:";

    private static final int QUEUE_BYTES = 64 << 20;
    private static final int BATCH = 256;
    private static final int TIMEOUT_MILLIS = 5000;
    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    /** A node sends itself an empty message this often, so a silent subscription is a dead one. */
    private static final long PROBE_NANOS = TimeUnit.SECONDS.toNanos(1);

    @SuppressWarnings("ArrayRecordComponent")
    private record Outgoing(String node, byte[] bytes) {}

    private final ServiceUrl url;
    private final String self;
    private final Consumer<byte[]> receiver;
    private final BlockingQueue<Outgoing> queue = new LinkedBlockingQueue<>();
    private final Semaphore space = new Semaphore(QUEUE_BYTES);
    private final Connection publisher = new Connection("bus-publisher", this::publish);
    private final Connection subscriber = new Connection("bus-subscriber", this::subscribe);
    private volatile boolean closed;

    /** The receiver is called on one thread, and must not block. */
    RedisBus(ServiceUrl url, String self, Consumer<byte[]> receiver) {
        this.url = url;
        this.self = self;
        this.receiver = receiver;
    }

    /** Returns once this node can hear others and be heard. */
    void start() {
        try {
            subscriber.start();
            publisher.start();
        } catch (CompletionException e) {
            close();
            throw new InvalidInputException("Cannot use " + url + ": "
                    + requireNonNullElse(e.getCause(), e).getMessage());
        }
    }

    /** Why this node cannot both send and receive, if so. Redis's own words are only for the log. */
    Optional<String> trouble() {
        return Optional.ofNullable(publisher.failure)
                .or(() -> Optional.ofNullable(subscriber.failure))
                .map(failure -> failure instanceof JedisDataException
                        ? "Redis refuses this node's commands"
                        : "This node cannot reach Redis");
    }

    void send(String node, byte[] bytes) {
        if (space.tryAcquire(bytes.length)) {
            queue.add(new Outgoing(node, bytes));
        }
    }

    /** Sends what is waiting, if it can within a moment. The last probe wakes both threads. */
    @Override
    public void close() {
        closed = true;
        send(self, new byte[0]);
        try {
            publisher.thread.join(TIMEOUT_MILLIS / 10);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Jedis's newer {@code SslOptions} would leave out the client certificate that {@code javax.net.ssl.keyStore} names. */
    @SuppressWarnings("deprecation")
    private Jedis connect() {
        return new Jedis(
                new HostAndPort(url.host(), url.port()),
                DefaultJedisClientConfig.builder()
                        // By default it would negotiate one, which a plain connection cannot, and warn of that.
                        .serverDefaultProtocol()
                        .user(url.user())
                        .password(url.password())
                        .ssl(url.scheme().equals("rediss"))
                        .sslParameters(verifyingHostName())
                        .timeoutMillis(TIMEOUT_MILLIS)
                        .blockingSocketTimeoutMillis(TIMEOUT_MILLIS)
                        .clientSetInfoConfig(ClientSetInfoConfig.DISABLED)
                        .build());
    }

    private void publish(Jedis redis) {
        // What waited for this connection is stale, and the links resend what still matters.
        while (!queue.isEmpty()) {
            awaitBatch(System.nanoTime());
        }
        long probeAt = System.nanoTime();
        while (!closed || !queue.isEmpty()) {
            if (System.nanoTime() >= probeAt) {
                send(self, new byte[0]);
                probeAt = System.nanoTime() + PROBE_NANOS;
            }
            List<Response<Long>> replies = new ArrayList<>();
            try (Pipeline pipeline = redis.pipelined()) {
                awaitBatch(probeAt).forEach(next -> replies.add(pipeline.publish(channel(next.node()), next.bytes())));
            }
            // A pipeline throws a command's error only when its reply is read.
            replies.forEach(Response::get);
            if (!replies.isEmpty()) {
                publisher.markWorking();
            }
        }
    }

    private List<Outgoing> awaitBatch(long deadline) {
        List<Outgoing> batch = new ArrayList<>();
        try {
            Optional.ofNullable(queue.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS))
                    .ifPresent(batch::add);
        } catch (InterruptedException e) {
            closed = true;
            Thread.currentThread().interrupt();
        }
        queue.drainTo(batch, BATCH);
        batch.forEach(taken -> space.release(taken.bytes().length));
        return batch;
    }

    private void subscribe(Jedis redis) {
        redis.subscribe(
                new BinaryJedisPubSub() {
                    @Override
                    public void onSubscribe(byte[] channel, int count) {
                        subscriber.markWorking();
                    }

                    @Override
                    public void onMessage(byte[] channel, byte[] bytes) {
                        if (closed) {
                            unsubscribe();
                        } else if (bytes.length > 0) {
                            receiver.accept(bytes);
                        }
                    }
                },
                channel(self));
    }

    private static byte[] channel(String node) {
        return (CHANNEL_PREFIX + node).getBytes(UTF_8);
    }

    private static javax.net.ssl.SSLParameters verifyingHostName() {
        var parameters = new javax.net.ssl.SSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        return parameters;
    }

    /** A thread with a connection to Redis, which it opens again whenever its work fails. */
    private final class Connection {
        private final Thread thread;
        private final CompletableFuture<Void> started = new CompletableFuture<>();
        private volatile @Nullable RuntimeException failure;

        Connection(String name, Consumer<Jedis> work) {
            thread = Threads.named(name).newThread(() -> keepConnected(work));
        }

        /** Returns once it has worked, or throws its first failure. */
        void start() {
            thread.start();
            started.join();
        }

        void markWorking() {
            failure = null;
            started.complete(null);
        }

        private void keepConnected(Consumer<Jedis> work) {
            while (!closed) {
                try (Jedis redis = connect()) {
                    work.accept(redis);
                } catch (JedisException | IllegalArgumentException e) {
                    boolean starting = started.completeExceptionally(e);
                    if (!starting && !closed && trouble().isEmpty()) {
                        LOG.warn("Lost {}: {}", url, e.getMessage());
                    }
                    failure = e;
                    LockSupport.parkNanos(RETRY_NANOS);
                }
            }
        }
    }
}
