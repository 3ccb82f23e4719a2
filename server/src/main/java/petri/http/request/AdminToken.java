package petri.http.request;

import io.javalin.http.Context;
import java.time.Duration;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.limits.RateLimiters;
import petri.moderation.Operator;
import petri.runtime.RateLimiter;
import petri.runtime.Tokens;

/** Tells the operator's requests from all others. */
public final class AdminToken {
    private static final Logger LOG = LoggerFactory.getLogger(AdminToken.class);
    private static final int GUESSES_PER_MINUTE = 10;

    private final String hash;
    private final PlayerHandles handles;
    private final Callers callers;
    private final RateLimiter guesses;

    public AdminToken(String token, Callers callers, RateLimiters limiters) {
        this.hash = Tokens.hash(token);
        this.handles = new PlayerHandles(token);
        this.callers = callers;
        guesses = limiters.createAlways(
                GUESSES_PER_MINUTE, Duration.ofMinutes(1), "Too many wrong tokens from your address; wait a minute");
    }

    public PlayerHandles handles() {
        return handles;
    }

    /** The operator, if this is their token. An address that has guessed too often is refused also when it is right. */
    public synchronized Optional<Operator> check(Context context, String token) {
        String address = callers.address(context);
        guesses.requireSome(address);
        if (Tokens.matches(token, hash)) {
            return Optional.of(new Operator(address));
        }
        guesses.spend(address, 1);
        LOG.warn("{} showed a wrong admin token", address);
        return Optional.empty();
    }

    public Operator require(Context context) {
        String token = Callers.bearer(context)
                .orElseThrow(
                        () -> new Refusal(ErrorCode.BAD_TOKEN, "This needs the admin token, as Authorization: Bearer"));
        return check(context, token)
                .orElseThrow(() -> new Refusal(ErrorCode.FORBIDDEN, "That is not this server's admin token"));
    }
}
