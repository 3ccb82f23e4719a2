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

    /** The time between packets while a confirmation or an answer is outstanding, in either direction. */
    static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private static final long HEARTBEAT_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long MAX_SILENCE_NANOS = TimeUnit.SECONDS.toNanos(30);
    private static final long WINDOW_BYTES = Limits.MIB;
    /** With a snapshot, a resend still fits the 32 MiB that Redis holds for a subscriber. */
    private static final long MAX_UNCONFIRMED_BYTES = 20 * Limits.MIB;

    @FunctionalInterface
    interface PacketSender {
        /** Returns how many bytes the packet took, frames aside. */
        int send(BusMessage.Packet packet, List<byte[]> frames);
    }

    private record Unconfirmed(long number, List<LinkItem> items, int bytes) {}

    private final long id;
    private final PacketSender sender;
    private final Queue<Unconfirmed> unconfirmed = new ArrayDeque<>();
    private List<LinkItem> items = new ArrayList<>();
    private List<byte[]> frames = new ArrayList<>();
    private long peer;
    private long lastSent;
    private long lastConfirmed;
    private long lastReceived;
    private long unconfirmedBytes;
    private boolean owesConfirmation;
    private boolean owesResend;
    private boolean sawGap;
    private long sentAt;
    private long heardAt;
    private long mayRequestResendAt;

    /** An end whose peer is {@link #UNKNOWN} sends nothing until it has heard from one. */
    NodeLink(long id, long peer, PacketSender sender, long now) {
        this.id = id;
        this.peer = peer;
        this.sender = sender;
        sentAt = now;
        heardAt = now;
        mayRequestResendAt = now;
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
        unconfirmed.forEach(packet -> packet.items().removeIf(unwanted));
    }

    boolean hasSpace() {
        return unconfirmedBytes < WINDOW_BYTES;
    }

    long silentNanos(long now) {
        return now - heardAt;
    }

    boolean isBroken(long now) {
        return silentNanos(now) > MAX_SILENCE_NANOS || unconfirmedBytes > MAX_UNCONFIRMED_BYTES;
    }

    /** Whether this packet is the next one, whose frames and items the caller must now take. */
    boolean accept(BusMessage.Packet packet, long now) {
        peer = peer == UNKNOWN ? packet.from() : peer;
        if (packet.from() != peer) {
            return false;
        }
        heardAt = now;
        lastConfirmed = Math.max(lastConfirmed, packet.received());
        while (!unconfirmed.isEmpty() && unconfirmed.element().number() <= lastConfirmed) {
            unconfirmedBytes -= unconfirmed.remove().bytes();
        }
        owesResend |= packet.missing() && packet.received() == lastConfirmed;
        sawGap |= packet.first() > lastReceived + 1;
        if (packet.first() != lastReceived + 1) {
            return false;
        }
        lastReceived = packet.last();
        sawGap = false;
        mayRequestResendAt = now;
        owesConfirmation |= !packet.items().isEmpty();
        return true;
    }

    /**
     * Sends all that is due, and returns when more will be.
     *
     * @param snapshot gives the frames that replace all earlier ones in a resend
     */
    long flush(long now, Supplier<List<byte[]>> snapshot) {
        if (peer == UNKNOWN) {
            return now + RETRY_NANOS;
        }
        if (!items.isEmpty() || !frames.isEmpty()) {
            lastSent++;
            int bytes = send(lastSent, items, frames, now);
            if (!items.isEmpty()) {
                unconfirmed.add(new Unconfirmed(lastSent, items, bytes));
                unconfirmedBytes += bytes;
            }
            items = new ArrayList<>();
            frames = new ArrayList<>();
        }
        if (owesResend && lastConfirmed < lastSent) {
            send(
                    lastConfirmed + 1,
                    unconfirmed.stream()
                            .flatMap(packet -> packet.items().stream())
                            .toList(),
                    snapshot.get(),
                    now);
        }
        owesResend = false;
        if (now >= dueAt()) {
            send(lastSent + 1, List.of(), List.of(), now);
        }
        return dueAt();
    }

    private long dueAt() {
        long heartbeatAt = sentAt + (owesConfirmation || !unconfirmed.isEmpty() ? RETRY_NANOS : HEARTBEAT_NANOS);
        return sawGap ? Math.min(heartbeatAt, mayRequestResendAt) : heartbeatAt;
    }

    private int send(long first, List<LinkItem> carried, List<byte[]> carriedFrames, long now) {
        boolean requestsResend = sawGap && now >= mayRequestResendAt;
        if (requestsResend) {
            sawGap = false;
            mayRequestResendAt = now + RETRY_NANOS;
        }
        sentAt = now;
        owesConfirmation = false;
        return sender.send(
                new BusMessage.Packet(id, peer, first, lastSent, lastReceived, requestsResend, carried), carriedFrames);
    }
}
