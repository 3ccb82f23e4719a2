package petri.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.life.Rect;

/**
 * A stamp or a draft that a player is aiming. The server only passes it on.
 *
 * @param rle its cells, without a header; null for a pattern too large to send
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record GhostShape(
        int x, int y, long width, long height, @Nullable String rle) {
    private static final int MAX_CHARACTERS = 2048;

    static GhostShape read(Fields in) {
        Rect box = in.rect();
        String rle = in.optional("rle", in::text);
        if (rle != null && (rle.length() > MAX_CHARACTERS || !rle.matches("[0-9bo$!]*"))) {
            throw new InvalidInputException(
                    "\"rle\" must be up to " + MAX_CHARACTERS + " digits and characters of bo$!");
        }
        return new GhostShape(box.x(), box.y(), box.width(), box.height(), rle);
    }
}
