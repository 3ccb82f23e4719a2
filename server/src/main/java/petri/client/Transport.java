package petri.client;

import java.nio.ByteBuffer;

/** A way to reach one room. */
@FunctionalInterface
public interface Transport {
    /** Starts to connect, without blocking. A failure arrives as {@link Receiver#onClose}. */
    void connect(Receiver receiver);

    interface Sender {
        void send(String text);

        void close();
    }

    /** Gets one call at a time, on any thread but never a room's. */
    interface Receiver {
        /** The close code of a connection that failed or broke off. */
        int BROKEN = 1006;

        void onOpen(Sender sender);

        void onText(String text);

        void onBinary(ByteBuffer frame);

        void onClose(int code, String reason);
    }
}
