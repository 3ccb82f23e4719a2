package petri.room;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.github.benmanes.caffeine.cache.Scheduler;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import petri.game.Cause;
import petri.game.Refusal;

/** A rate limit for each of many keys, in a bounded cache of token buckets. Any thread may use it. */
public final class Throttle {
    private static final int KEYS_KEPT = 50_000;

    private final LoadingCache<String, Bucket> buckets;
    private final long capacity;
    private final boolean lifted;
    private final String refusal;

    /** Allows {@code count} in each {@code period}, and {@code burst} periods' worth at once. */
    public Throttle(Limits limits, long count, Duration period, int burst, String refusal) {
        this.capacity = count * burst;
        this.lifted = limits.noRateLimits;
        this.refusal = refusal;
        this.buckets = Caffeine.newBuilder()
                .maximumSize(KEYS_KEPT)
                .expireAfterAccess(period.multipliedBy(burst))
                .scheduler(Scheduler.systemScheduler())
                .build(key -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(capacity).refillGreedy(count, period))
                        .withNanosecondPrecision()
                        .build());
    }

    /** Takes from a key's allowance, or refuses. What is larger than a whole bucket takes a whole bucket. */
    public void spend(String key, long amount) {
        Refusal.unless(
                lifted || amount == 0 || buckets.get(key).tryConsume(Math.min(amount, capacity)),
                Cause.RATE_LIMITED,
                refusal);
    }

    /** Refuses if nothing is left, and takes nothing. */
    public void requireSome(String key) {
        Bucket bucket = buckets.getIfPresent(key);
        Refusal.unless(bucket == null || bucket.getAvailableTokens() > 0, Cause.RATE_LIMITED, refusal);
    }
}
