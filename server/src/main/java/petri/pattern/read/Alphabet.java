package petri.pattern.read;

import java.util.BitSet;

/** The characters of a format's data, for telling that data from prose. */
final class Alphabet {
    private final BitSet characters = new BitSet();

    Alphabet(String characters) {
        characters.chars().forEach(this.characters::set);
    }

    /** Whether the line has these characters and spaces, and nothing else. */
    boolean coversAll(String line) {
        return share(line) == 1;
    }

    /** Whether so much of the line is these characters that it is data, perhaps with a typing error, and not words. */
    boolean coversMost(String line) {
        return share(line) > 0.6;
    }

    private double share(String line) {
        int known = 0;
        int all = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c != ' ') {
                all++;
                known += characters.get(c) ? 1 : 0;
            }
        }
        return all == 0 ? 0 : (double) known / all;
    }
}
