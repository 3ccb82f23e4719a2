package petri.pattern.read;

import petri.error.InvalidInputException;
import petri.pattern.Regex;

/** Golly's Lua, Python and Perl scripts. The RLE in them is only the parts from which they build a pattern. */
final class GollyScripts {
    /** The statements by which a script gets at Golly. */
    private static final Regex STATEMENT = new Regex("= *+(?:golly\\(\\)|require *+\\(? *+[\"'][go]plus\\b)"
            + "|^import (?:[\\w, ]{0,80}, *+)?(?:golly|glife)(?: as |[,.]|$)|^from (?:golly|glife)[\\w.]*+ import "
            + "|^g_(?:new|setrule|putcells)\\(|= *+g_parse\\(");

    private GollyScripts() {}

    /** Refuses the file if this line, which is no comment, is such a statement. */
    static void refuse(String line) {
        // RLE data and pictures have none of these characters, so the slower regular expression runs on few lines.
        if ((line.indexOf('=') >= 0 || line.indexOf('l') >= 0 || line.indexOf('_') >= 0) && STATEMENT.occursIn(line)) {
            throw new InvalidInputException("The file is a script for Golly, as " + InvalidInputException.quote(line)
                    + " shows, and Petri runs no scripts: run it in Golly and save the pattern");
        }
    }
}
