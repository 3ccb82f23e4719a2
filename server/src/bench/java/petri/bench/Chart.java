package petri.bench;

import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The broadcast's results as bars, in SVG. */
final class Chart {
    private static final int PANEL_WIDTH = 380;
    private static final int LONGEST_BAR = 220;
    private static final int ROW_HEIGHT = 30;

    private Chart() {}

    static String of(Map<String, Deliveries.Figures> results) {
        return """
                <svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 %1$d %2$d" width="%1$d" font-family="sans-serif" font-size="14" fill="#1f2933">
                <title>A broadcast to 1,000 viewers. Shorter bars are better.</title>
                <rect width="%1$d" height="%2$d" rx="8" fill="#fff"/>
                %3$s%4$s</svg>
                """.formatted(
                        2 * PANEL_WIDTH,
                        56 + ROW_HEIGHT * results.size(),
                        panel(0, "Server CPU for each frame, µs", results, Deliveries.Figures::microsPerFrame),
                        panel(PANEL_WIDTH, "Delay at p99, ms", results, Deliveries.Figures::p99Millis));
    }

    private static String panel(
            int left,
            String title,
            Map<String, Deliveries.Figures> results,
            ToDoubleFunction<Deliveries.Figures> figure) {
        double largest = results.values().stream().mapToDouble(figure).max().orElseThrow();
        StringBuilder svg = new StringBuilder(
                "<text x=\"%d\" y=\"28\" font-weight=\"bold\">%s</text>\n".formatted(left + 20, title));
        int top = 44;
        for (var result : results.entrySet()) {
            double value = figure.applyAsDouble(result.getValue());
            svg.append(String.format(
                    Locale.ROOT,
                    """
                    <g transform="translate(%d %d)"><text x="-80" y="16">%s</text><rect width="%.1f" height="22" rx="3" fill="%s"/><text x="%4$.1f" dx="6" y="16">%.1f</text></g>
                    """,
                    left + 100,
                    top,
                    result.getKey(),
                    LONGEST_BAR * value / largest,
                    result.getKey().equals("Petri") ? "#0f8b6d" : "#a7b1bc",
                    value));
            top += ROW_HEIGHT;
        }
        return svg.toString();
    }
}
