package petri.pattern;

import java.util.regex.Matcher;

/** A regular expression. It has this name because a pattern, in this package, is made of cells. */
final class Regex {
    private final java.util.regex.Pattern compiled;

    Regex(String expression) {
        this.compiled = java.util.regex.Pattern.compile(expression);
    }

    Matcher matcher(CharSequence text) {
        return compiled.matcher(text);
    }

    boolean matches(String text) {
        return matcher(text).matches();
    }

    boolean occursIn(String text) {
        return matcher(text).find();
    }
}
