package petri.terminal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import petri.client.Replica;
import petri.client.RoomClient;
import petri.error.InvalidInputException;
import petri.life.Rect;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;
import petri.terminal.console.Canvas;
import petri.terminal.console.Console;
import petri.terminal.console.Input;
import petri.terminal.console.InputQueue;

/** The terminal client's loop: take an input, act on it, and draw what has changed. */
public final class TerminalClient implements RoomClient.Listener {
    /** The room's size is known only after joining, so the first view asks for next to nothing. */
    private static final Rect FIRST_VIEW = new Rect(0, 0, 1, 1);

    private final InputQueue inputs = new InputQueue();
    private volatile @Nullable Controls controls;
    private volatile @Nullable String stopReason;

    private TerminalClient() {}

    /** Throws an {@link InvalidInputException} unless the program's input and output are a terminal. */
    public static void requireTerminal() {
        Console.requireTerminal();
    }

    /** Plays until the player quits, and returns the exit status. If the room ends the visit, this throws its reason. */
    public static int in(Destination destination, DisplayOptions display) throws InterruptedException {
        TerminalClient terminal = new TerminalClient();
        try (RoomClient client =
                new RoomClient(destination.transport(), destination.hello().withView(FIRST_VIEW), terminal)) {
            // A refusal stops the client, and is thrown in the player's words like any later one.
            client.join().exceptionally(refused -> client).join();
            terminal.requireNotStopped();
            RoomModel model = new RoomModel(client, destination.solo(), terminal.inputs::wake);
            Controls controls = client.read(replica -> new Controls(destination, model, display));
            terminal.controls = controls;
            try (Console console = Console.open(terminal.inputs)) {
                int status = terminal.loop(client, controls, console);
                model.drain();
                return status;
            }
        }
    }

    @Override
    public void onFrame(Replica replica) {
        inputs.wake();
    }

    @Override
    public void onMessage(ServerMessage message, Replica replica) {
        Optional.ofNullable(controls).ifPresent(current -> current.hear(message));
        inputs.wake();
    }

    @Override
    public void onState(RoomClient.State state, String reason) {
        if (state == RoomClient.State.STOPPED) {
            stopReason = reason;
        } else if (state == RoomClient.State.RECONNECTING) {
            Optional.ofNullable(controls).ifPresent(current -> current.disconnected(reason));
        }
        inputs.wake();
    }

    private int loop(RoomClient client, Controls controls, Console console) throws InterruptedException {
        draw(client, controls, console);
        while (true) {
            Input input = inputs.take();
            requireNotStopped();
            if (input instanceof Input.Quit quit) {
                return quit.status();
            }
            if (!client.read(replica -> controls.handle(input))) {
                return 0;
            }
            if (input == Input.Signal.REPAINT) {
                console.reset();
            }
            if (inputs.isEmpty()) {
                draw(client, controls, console);
            }
        }
    }

    private void requireNotStopped() {
        if (stopReason != null) {
            throw new InvalidInputException(ServerText.withoutFlags(stopReason));
        }
    }

    /** Writes without the client's lock, so that a slow terminal skips frames and never holds up the connection. */
    private static void draw(RoomClient client, Controls controls, Console console) {
        // Asked for only when needed, since a server of release 1 knows no such frames.
        if (client.read(replica -> replica.board().world().rule().lastAge() > 0)) {
            client.changeFrames(ClientMessage.Frames.STATES);
        }
        Canvas blank = console.blankCanvas();
        console.show(client.read(replica -> controls.screen().draw(blank)));
    }
}
