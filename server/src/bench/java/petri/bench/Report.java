package petri.bench;

import java.util.Locale;

/** What the benchmarks print. */
final class Report {
    private Report() {}

    static void title(String text) {
        System.out.println(text);
    }

    static void line(String format, Object... values) {
        System.out.println("  " + String.format(Locale.ROOT, format, values));
    }

    static void atMost(String figure, double value, double goal) {
        verdict(figure, value, "at most", goal, value <= goal);
    }

    static void atLeast(String figure, double value, double goal) {
        verdict(figure, value, "at least", goal, value >= goal);
    }

    private static void verdict(String figure, double value, String bound, double goal, boolean met) {
        line("%-6s %s: %.2f (goal: %s %s)", met ? "met" : "MISSED", figure, value, bound, goal);
    }
}
