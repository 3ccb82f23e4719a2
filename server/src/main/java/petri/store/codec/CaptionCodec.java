package petri.store.codec;

import petri.pattern.Caption;

/** The stored form of a caption. An empty one takes no bytes. */
public final class CaptionCodec {
    private CaptionCodec() {}

    public static byte[] pack(Caption caption) {
        return caption.equals(Caption.NONE) ? new byte[0] : StoredJson.pack(caption);
    }

    /**
     * No bytes stand for no caption.
     *
     * @param owner names the room or the upload, if the bytes are damaged
     */
    public static Caption unpack(String owner, byte[] packed) {
        return packed.length == 0
                ? Caption.NONE
                : StoredJson.decode(owner, "the caption", () -> StoredJson.unpack(packed, Caption.class));
    }
}
