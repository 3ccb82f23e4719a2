package petri.pattern.read;

import petri.error.InvalidInputException;

/** A file is past its {@link ReadLimits}, and may be readable under higher ones. */
public final class PatternTooLargeException extends InvalidInputException {
    private static final long serialVersionUID = 1;

    PatternTooLargeException(String message) {
        super(message);
    }
}
