package petri.pattern;

import java.util.regex.Matcher;

/** A regular expression. It has this name because a pattern, in this package, is made of cells. */
public final class Regex {
    private final java.util.regex.Pattern compiled;

    public Regex(String expression) {
        this.compiled = java.util.regex.Pattern.compile(expression);
    }

    public Matcher matcher(CharSequence text) {
        return compiled.matcher(text);
    }

    public boolean matches(String text) {
        return matcher(text).matches();
    }

    public boolean occursIn(String text) {
        return matcher(text).find();
    }
}
