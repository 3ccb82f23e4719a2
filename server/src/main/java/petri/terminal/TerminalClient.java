package petri.terminal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import petri.client.Replica;
import petri.client.RoomClient;
import petri.error.InvalidInputException;
import petri.life.Rect;
import petri.protocol.ServerMessage;

/** The terminal client's loop: take an input, act on it, and draw what has changed. */
public final class TerminalClient implements RoomClient.Listener {
    /** The room's size is known only after joining, so the first view asks for next to nothing. */
    private static final Rect FIRST_VIEW = new Rect(0, 0, 1, 1);

    private final InputQueue inbox = new InputQueue();
    private volatile @Nullable Controls controls;
    private volatile @Nullable String stopReason;

    private TerminalClient() {}

    /** Throws an {@link InvalidInputException} unless the program's input and output are a terminal. */
    public static void requireTerminal() {
        Console.requireTerminal();
    }

    /** Plays until the player quits, and returns the exit status. If the room ends the visit, this throws its reason. */
    public static int in(Destination destination, DisplayOptions look) throws InterruptedException {
        TerminalClient play = new TerminalClient();
        try (RoomClient client =
                new RoomClient(destination.transport(), destination.hello().withView(FIRST_VIEW), play)) {
            client.join().join();
            RoomModel model = new RoomModel(client, destination.solo(), play.inbox::wake);
            Controls controls = client.read(replica -> new Controls(destination, model, look));
            play.controls = controls;
            try (Console console = Console.open(play.inbox)) {
                int status = play.loop(client, controls, console);
                model.drain();
                return status;
            }
        }
    }

    @Override
    public void onFrame(Replica replica) {
        inbox.wake();
    }

    @Override
    public void onMessage(ServerMessage message, Replica replica) {
        Optional.ofNullable(controls).ifPresent(current -> current.hear(message));
        inbox.wake();
    }

    @Override
    public void onState(RoomClient.State state, String reason) {
        if (state == RoomClient.State.STOPPED) {
            stopReason = reason;
        } else if (state == RoomClient.State.RECONNECTING) {
            Optional.ofNullable(controls).ifPresent(current -> current.disconnected(reason));
        }
        inbox.wake();
    }

    private int loop(RoomClient client, Controls keys, Console console) throws InterruptedException {
        draw(client, keys, console);
        while (true) {
            Input input = inbox.take();
            if (stopReason != null) {
                throw new InvalidInputException(stopReason);
            }
            if (input instanceof Input.Quit quit) {
                return quit.status();
            }
            if (!client.read(replica -> keys.handle(input))) {
                return 0;
            }
            if (input == Input.Signal.REPAINT) {
                console.reset();
            }
            if (inbox.isEmpty()) {
                draw(client, keys, console);
            }
        }
    }

    /** Writes without the client's lock, so that a slow terminal skips frames and never holds up the connection. */
    private static void draw(RoomClient client, Controls keys, Console console) {
        Canvas blank = console.blankCanvas();
        console.show(client.read(replica -> keys.screen().draw(blank)));
    }
}
