package petri.protocol;

import petri.life.rule.Rule;

/** Says which rule the board has from here on. It stands before a frame's other patches, where dying cells are shown. */
public final class RulePatch {
    /** It begins like an age patch, and has this where that has its digits, of which there is always one. */
    static final int MARK = 0;

    private RulePatch() {}

    public static byte[] of(Rule rule) {
        Bytes out = new Bytes(16);
        out.putZigzag(0);
        out.putZigzag(0);
        out.put(BinaryFrames.AGE_PATCH);
        out.put(MARK);
        out.putVarint(rule.toString().length());
        out.putAscii(rule.toString());
        return out.toArray();
    }

    /** Reads what follows the mark. */
    static Rule read(ByteReader in) {
        StringBuilder spelling = new StringBuilder();
        for (long left = in.varint(); left > 0; left--) {
            spelling.append((char) in.nextByte());
        }
        return Rule.parse(spelling.toString());
    }
}
