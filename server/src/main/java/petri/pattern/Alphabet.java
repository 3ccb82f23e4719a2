package petri.pattern;

/** The characters of a format's data, for telling that data from prose. */
record Alphabet(String characters) {
    /** Whether the line has these characters and spaces, and nothing else. */
    boolean spells(String line) {
        return share(line) == 1;
    }

    /** Whether the line is more like data with a slip in it than like words. */
    boolean dominates(String line) {
        return share(line) > 0.6;
    }

    private double share(String line) {
        int known = 0;
        int all = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c != ' ') {
                all++;
                known += characters.indexOf(c) >= 0 ? 1 : 0;
            }
        }
        return all == 0 ? 0 : (double) known / all;
    }
}
