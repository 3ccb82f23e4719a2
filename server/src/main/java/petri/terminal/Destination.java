package petri.terminal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import petri.client.Transport;
import petri.life.Rect;
import petri.protocol.ClientMessage;

/**
 * The room to play in.
 *
 * @param exporter gives the whole board as RLE, and may block
 * @param focus where to look first, if not at the middle of the board
 */
public record Destination(
        Transport transport,
        ClientMessage.Hello hello,
        Supplier<String> exporter,
        boolean solo,
        @Nullable Rect focus) {}
