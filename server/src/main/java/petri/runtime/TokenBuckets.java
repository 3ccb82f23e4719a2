package petri.runtime;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.github.benmanes.caffeine.cache.Scheduler;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import petri.error.ErrorCode;
import petri.error.Refusal;

/** A rate limit as a bounded cache with a token bucket for each key. */
public final class TokenBuckets implements RateLimiter {
    private static final int KEYS_KEPT = 50_000;

    private final LoadingCache<String, Bucket> buckets;
    private final long capacity;
    private final String refusal;

    /** Allows {@code count} in each {@code period}, and {@code burst} periods' worth at once. */
    public TokenBuckets(long count, Duration period, int burst, String refusal, NanoClock clock) {
        this.capacity = count * burst;
        this.refusal = refusal;
        // The library takes no more than one token a nanosecond.
        long refill = Math.min(count, period.toNanos());
        TimeMeter meter = new TimeMeter() {
            @Override
            public long currentTimeNanos() {
                return clock.now();
            }

            @Override
            public boolean isWallClockBased() {
                return false;
            }
        };
        this.buckets = Caffeine.newBuilder()
                .maximumSize(KEYS_KEPT)
                .expireAfterAccess(period.multipliedBy(2L * burst))
                .ticker(clock::now)
                .scheduler(Scheduler.systemScheduler())
                .build(key -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(capacity).refillGreedy(refill, period))
                        .withCustomTimePrecision(meter)
                        .build());
    }

    @Override
    public void spend(String key, long amount) {
        Refusal.unless(
                amount == 0 || buckets.get(key).tryConsume(Math.min(amount, capacity)),
                ErrorCode.RATE_LIMITED,
                refusal);
    }

    @Override
    public void charge(String key, long amount) {
        Bucket bucket = buckets.get(key);
        long taken = Math.min(amount, Math.min(capacity, capacity + bucket.getAvailableTokens()));
        if (taken > 0) {
            bucket.consumeIgnoringRateLimits(taken);
        }
    }

    @Override
    public boolean hasSome(String key) {
        Bucket bucket = buckets.getIfPresent(key);
        return bucket == null || bucket.getAvailableTokens() > 0;
    }

    @Override
    public void requireSome(String key) {
        Refusal.unless(hasSome(key), ErrorCode.RATE_LIMITED, refusal);
    }
}
