package petri.terminal.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOError;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;

/** The user's terminal, taken over until it is closed. Signals arrive as input, so they close it too. */
public final class Console implements AutoCloseable {
    /** The alternate screen, no cursor and no wrapping. */
    private static final String TAKE_OVER = "\033[?1049h\033[?25l\033[?7l";

    private static final String HAND_BACK = "\033[?7h\033[0m\033[?25h\033[?1049l";
    private static final String MOUSE_ON = "\033[?1000h\033[?1006h";
    private static final String MOUSE_OFF = "\033[?1006l\033[?1000l";
    private static final String NO_TERMINAL = "play needs a terminal for both its input and its output";

    private static final Map<String, Integer> ENDING_SIGNALS = Map.of("HUP", 1, "INT", 2, "QUIT", 3, "TERM", 15);

    private final Terminal terminal;
    private final Attributes usual;
    private final PrintStream log = System.err;
    private @Nullable Canvas shown;

    private Console(Terminal terminal) {
        this.terminal = terminal;
        this.usual = terminal.getAttributes();
    }

    public static void requireTerminal() {
        boolean attached = TerminalBuilder.builder().getProviders(null, new IllegalStateException()).stream()
                .limit(1)
                .anyMatch(system ->
                        system.isSystemStream(SystemStream.Input) && system.isSystemStream(SystemStream.Output));
        if (!attached) {
            throw new InvalidInputException(NO_TERMINAL);
        }
        if ("dumb".equals(System.getenv("TERM"))) {
            throw new InvalidInputException("play needs a terminal that can move its cursor, and TERM is \"dumb\"");
        }
    }

    public static Console open(InputQueue inputs) {
        Console console = new Console(systemTerminal(inputs));
        ENDING_SIGNALS.forEach(
                (name, number) -> Signals.register(name, () -> inputs.put(new Input.Quit(128 + number))));
        // A line of log would tear the screen, and whatever fails reaches the player as a refusal.
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        console.reset();
        Thread keyboard = new Thread(() -> console.readInto(inputs), "keyboard");
        keyboard.setDaemon(true);
        keyboard.start();
        return console;
    }

    /** An empty canvas of the window's size. A serial line reports none, and gets the classic one. */
    public Canvas blankCanvas() {
        var size = terminal.getSize();
        return size.getColumns() > 0 && size.getRows() > 0
                ? new Canvas(size.getColumns(), size.getRows())
                : new Canvas(80, 24);
    }

    public void show(Canvas canvas) {
        write(canvas.changesSince(shown, text -> text.toAnsi(terminal)));
        shown = canvas;
    }

    /** Sets the terminal up, again if need be, and makes the next canvas be drawn whole. */
    public void reset() {
        terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        write(TAKE_OVER);
        reportClicks(true);
        shown = null;
    }

    @Override
    public void close() {
        try (terminal) {
            reportClicks(false);
            write(HAND_BACK);
            terminal.setAttributes(usual);
        } catch (IOException | IOError | IllegalStateException gone) {
            // The window has been closed, which leaves nothing to restore.
        } finally {
            System.setErr(log);
        }
    }

    /** Windows reports clicks only to JLine, and JLine declines a terminal whose description names no mouse. */
    private void reportClicks(boolean wanted) {
        if (!terminal.trackMouse(wanted ? Terminal.MouseTracking.Normal : Terminal.MouseTracking.Off)) {
            write(wanted ? MOUSE_ON : MOUSE_OFF);
        }
    }

    private void write(String text) {
        terminal.writer().write(text);
        terminal.flush();
    }

    private void readInto(InputQueue inputs) {
        try {
            InputReader reader = new InputReader(terminal.reader());
            Input input;
            do {
                input = reader.read();
                inputs.put(input);
            } while (!(input instanceof Input.Quit));
        } catch (IOException | IllegalStateException gone) {
            inputs.put(Input.Quit.WILLINGLY);
        }
    }

    private static Terminal systemTerminal(InputQueue inputs) {
        try {
            return TerminalBuilder.builder()
                    .system(true)
                    .dumb(false)
                    .graphemeCluster(false)
                    .encoding(encoding())
                    .stdinEncoding(encoding())
                    .stdoutEncoding(encoding())
                    .signalHandler(signal -> inputs.put(Input.Signal.REPAINT))
                    .build();
        } catch (IOException | IllegalStateException e) {
            throw new InvalidInputException(NO_TERMINAL);
        }
    }

    /** ASCII means that no locale is set, as in a container, where the terminal is still almost surely UTF-8. */
    private static Charset encoding() {
        Charset local = Charset.forName(System.getProperty("native.encoding"));
        return local.equals(StandardCharsets.US_ASCII) ? UTF_8 : local;
    }
}
