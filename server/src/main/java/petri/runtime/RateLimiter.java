package petri.runtime;

/** A rate limit for each of many keys. Any thread may use it. */
public interface RateLimiter {
    RateLimiter UNLIMITED = new RateLimiter() {
        @Override
        public void spend(String key, long amount) {}

        @Override
        public void charge(String key, long amount) {}

        @Override
        public boolean hasSome(String key) {
            return true;
        }

        @Override
        public void requireSome(String key) {}
    };

    /** Takes from a key's allowance, or refuses. What is larger than a whole allowance takes all of it. */
    void spend(String key, long amount);

    /** Takes from a key's allowance even if that leaves a debt, which is at most a whole allowance. */
    void charge(String key, long amount);

    boolean hasSome(String key);

    /** Refuses if nothing is left, and takes nothing. */
    void requireSome(String key);
}
