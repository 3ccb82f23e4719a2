package petri.protocol;

import java.text.Normalizer;
import java.util.Locale;

/** A room's code as people type and paste it. */
public final class RoomCode {
    private RoomCode() {}

    /** Only letters and digits count, because chats and word processors change a dash, and add quotes and full stops. */
    public static String normalise(String written) {
        return Normalizer.normalize(written, Normalizer.Form.NFKC)
                .replaceAll("[^\\p{L}\\p{N}]", "")
                .toLowerCase(Locale.ROOT);
    }
}
