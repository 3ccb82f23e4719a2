package petri.terminal.console;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jline.utils.NonBlockingReader;
import petri.error.InvalidInputException;

/** Turns a terminal's characters into keys and clicks. A sequence is read whole, so no part of it acts as a key. */
final class InputReader {
    private static final int ESCAPE = 0x1B;

    /** An escape that nothing follows within this time is the Escape key. */
    private static final long SEQUENCE_MILLIS = 100;

    /** Alt and a key arrive together, as an escape and the key. That must not clear the board as Escape would. */
    private static final long ALT_MILLIS = 4;

    private static final long IDLE_MILLIS = 60_000;
    private static final int MAX_SEQUENCE = 32;
    private static final int OLD_MOUSE_OFFSET = 32;
    private static final Map<String, String> SEQUENCES = sequences();

    private final NonBlockingReader source;

    InputReader(NonBlockingReader source) {
        this.source = source;
    }

    /** Waits for the next input. */
    Input read() throws IOException {
        int first;
        do {
            // A read without a time limit holds a lock that closing the terminal needs.
            first = source.read(IDLE_MILLIS);
        } while (first == NonBlockingReader.READ_EXPIRED);
        return switch (first) {
            case NonBlockingReader.EOF, 'C' - '@' -> Input.Quit.WILLINGLY;
            case 'L' - '@' -> Input.Signal.REPAINT;
            case 'Z' - '@' -> new Input.Key("Ctrl-Z");
            case 'Y' - '@' -> new Input.Key("Ctrl-Y");
            case 'O' - '@' -> new Input.Key("Ctrl-O");
            case '\t' -> new Input.Key("Tab");
            case '\r', '\n' -> new Input.Key("Enter");
            case '\b', 0x7F -> new Input.Key("Backspace");
            case ESCAPE -> afterEscape();
            default -> character((char) first);
        };
    }

    private Input character(char first) throws IOException {
        int codePoint = Character.isHighSurrogate(first)
                ? Character.toCodePoint(first, (char) source.read(SEQUENCE_MILLIS))
                : first;
        return Character.isValidCodePoint(codePoint) && InvalidInputException.isPrintable(codePoint)
                ? new Input.Key(Character.toString(codePoint))
                : Input.Key.UNKNOWN;
    }

    private Input afterEscape() throws IOException {
        boolean together = source.peek(ALT_MILLIS) >= ' ';
        int next = source.peek(SEQUENCE_MILLIS);
        boolean opensSequence = next == '[' || next == 'O';
        if (!opensSequence && !together) {
            return new Input.Key("Escape");
        }
        source.read();
        if (!opensSequence) {
            return Input.Key.UNKNOWN;
        }
        String sequence = readSequence();
        if (sequence.equals("M")) {
            return next == 'O' ? new Input.Key("Enter") : oldMouseReport();
        }
        if (sequence.matches("<\\d{1,4};\\d{1,4};\\d{1,4}[Mm]")) {
            String[] parts = sequence.split("\\D", -1);
            return mouse(sequence.matches("<0;.*M"), Integer.parseInt(parts[2]), Integer.parseInt(parts[3]));
        }
        return new Input.Key(SEQUENCES.getOrDefault(sequence, Input.Key.UNKNOWN.name()));
    }

    private String readSequence() throws IOException {
        StringBuilder sequence = new StringBuilder();
        while (sequence.length() < MAX_SEQUENCE && source.peek(SEQUENCE_MILLIS) >= ' ') {
            char next = (char) source.read();
            sequence.append(next);
            // The Linux console's function keys have a second bracket.
            if (next >= '@' && next != '[') {
                break;
            }
        }
        return sequence.toString();
    }

    private Input oldMouseReport() throws IOException {
        int button = source.read(SEQUENCE_MILLIS) - OLD_MOUSE_OFFSET;
        int column = source.read(SEQUENCE_MILLIS) - OLD_MOUSE_OFFSET;
        int row = source.read(SEQUENCE_MILLIS) - OLD_MOUSE_OFFSET;
        return mouse(button == 0, column, row);
    }

    private static Input mouse(boolean leftPressed, int column, int row) {
        return leftPressed ? new Input.Click(column - 1, row - 1) : Input.Signal.REDRAW;
    }

    private static Map<String, String> sequences() {
        Map<String, String> names = new HashMap<>(Map.of("P", "F1", "11~", "F1", "[A", "F1"));
        Map.of("A", "Up", "B", "Down", "C", "Right", "D", "Left").forEach((letter, arrow) -> {
            names.put(letter, arrow);
            names.put("1;2" + letter, "Shift-" + arrow);
        });
        return Map.copyOf(names);
    }
}
