package petri.error;

/** Says no, and why, in words for the player. It is an answer and not a fault, so it has no stack trace. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ErrorCode code;
    private final String reason;

    public Refusal(ErrorCode code, String reason) {
        super(reason, null, false, false);
        this.code = code;
        this.reason = reason;
    }

    /** Refuses unless the condition holds. */
    public static void unless(boolean condition, ErrorCode code, String reason) {
        if (!condition) {
            throw new Refusal(code, reason);
        }
    }

    public ErrorCode code() {
        return code;
    }

    public String reason() {
        return reason;
    }
}
