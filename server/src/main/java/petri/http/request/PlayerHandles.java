package petri.http.request;

import java.util.HexFormat;
import java.util.Optional;
import petri.error.InvalidInputException;
import petri.runtime.Seal;

/** Lets the operator point to a key without seeing it or its hash. Any node with the same token can read a handle. */
public final class PlayerHandles {
    private final Seal seal;

    PlayerHandles(String adminToken) {
        seal = new Seal("player handles " + adminToken);
    }

    public String of(String keyHash) {
        return HexFormat.of().formatHex(seal.close(keyHash));
    }

    public String keyHashOf(String handle) {
        return Optional.of(handle)
                .filter(text -> text.length() % 2 == 0 && text.chars().allMatch(HexFormat::isHexDigit))
                .flatMap(hex -> seal.open(HexFormat.of().parseHex(hex)))
                .orElseThrow(
                        () -> new InvalidInputException(
                                "\"player\" must be a handle from a room, a report or the leaders, given under this admin token"));
    }
}
