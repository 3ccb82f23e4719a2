package petri.cluster;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import petri.limits.Limits;

/**
 * One end of an ordered stream over a bus that may lose packets. Items are kept until the other end confirms them.
 * Frames are not: a resend brings one snapshot in their place. One thread may use it.
 */
final class NodeLink {
    static final long UNKNOWN = 0;

    /** The pace of an end that has something to confirm, or to have confirmed. */
    static final long PROMPT_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private static final long HEARTBEAT_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);
    private static final long WINDOW_BYTES = Limits.MIB;
    /** With a snapshot, a resend still fits the 32 MiB that Redis holds for a subscriber. */
    private static final long MAX_KEPT_BYTES = 20 * Limits.MIB;

    @FunctionalInterface
    interface PacketSender {
        /** Returns how many bytes the packet took, frames aside. */
        int send(BusMessage.Packet packet, List<byte[]> frames);
    }

    private record Kept(long number, List<LinkItem> items, int bytes) {}

    private final long id;
    private final PacketSender sender;
    private final Queue<Kept> kept = new ArrayDeque<>();
    private List<LinkItem> items = new ArrayList<>();
    private List<byte[]> frames = new ArrayList<>();
    private long peer;
    private long sent;
    private long confirmed;
    private long received;
    private long keptBytes;
    private boolean owesConfirmation;
    private boolean owesResend;
    private boolean sawGap;
    private long sentAt;
    private long heardAt;
    private long mayAskAt;

    /** An end whose peer is {@link #UNKNOWN} sends nothing until it has heard from one. */
    NodeLink(long id, long peer, PacketSender sender, long now) {
        this.id = id;
        this.peer = peer;
        this.sender = sender;
        sentAt = now;
        heardAt = now;
        mayAskAt = now;
    }

    long peer() {
        return peer;
    }

    void add(LinkItem item) {
        items.add(item);
    }

    /** A packet's frames are taken before its items, so an ack never overtakes its frame. */
    void addFrame(byte[] frame) {
        frames.add(frame);
    }

    /** Sends these items no more. The other end may have them already. */
    void withdraw(Predicate<LinkItem> unwanted) {
        items.removeIf(unwanted);
        kept.forEach(packet -> packet.items().removeIf(unwanted));
    }

    boolean hasSpace() {
        return keptBytes < WINDOW_BYTES;
    }

    long silentNanos(long now) {
        return now - heardAt;
    }

    boolean isBroken(long now) {
        return silentNanos(now) > PATIENCE_NANOS || keptBytes > MAX_KEPT_BYTES;
    }

    /** Whether this packet is the next one, whose frames and items the caller must now take. */
    boolean accept(BusMessage.Packet packet, long now) {
        peer = peer == UNKNOWN ? packet.from() : peer;
        if (packet.from() != peer) {
            return false;
        }
        heardAt = now;
        confirmed = Math.max(confirmed, packet.received());
        while (!kept.isEmpty() && kept.element().number() <= confirmed) {
            keptBytes -= kept.remove().bytes();
        }
        owesResend |= packet.missing() && packet.received() == confirmed;
        sawGap |= packet.first() > received + 1;
        if (packet.first() != received + 1) {
            return false;
        }
        received = packet.last();
        sawGap = false;
        mayAskAt = now;
        owesConfirmation |= !packet.items().isEmpty();
        return true;
    }

    /**
     * Sends all that is due, and returns when more will be.
     *
     * @param snapshot the frames that stand for all so far
     */
    long flush(long now, Supplier<List<byte[]>> snapshot) {
        if (peer == UNKNOWN) {
            return now + PROMPT_NANOS;
        }
        if (!items.isEmpty() || !frames.isEmpty()) {
            sent++;
            int bytes = send(sent, items, frames, now);
            if (!items.isEmpty()) {
                kept.add(new Kept(sent, items, bytes));
                keptBytes += bytes;
            }
            items = new ArrayList<>();
            frames = new ArrayList<>();
        }
        if (owesResend && confirmed < sent) {
            send(
                    confirmed + 1,
                    kept.stream().flatMap(packet -> packet.items().stream()).toList(),
                    snapshot.get(),
                    now);
        }
        owesResend = false;
        if (now >= dueAt()) {
            send(sent + 1, List.of(), List.of(), now);
        }
        return dueAt();
    }

    private long dueAt() {
        long heartbeatAt = sentAt + (owesConfirmation || !kept.isEmpty() ? PROMPT_NANOS : HEARTBEAT_NANOS);
        return sawGap ? Math.min(heartbeatAt, mayAskAt) : heartbeatAt;
    }

    private int send(long first, List<LinkItem> carried, List<byte[]> carriedFrames, long now) {
        boolean asks = sawGap && now >= mayAskAt;
        if (asks) {
            sawGap = false;
            mayAskAt = now + PROMPT_NANOS;
        }
        sentAt = now;
        owesConfirmation = false;
        return sender.send(new BusMessage.Packet(id, peer, first, sent, received, asks, carried), carriedFrames);
    }
}
