package petri.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.game.settings.Settings;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.server.SoloRoom;
import petri.terminal.Destination;
import petri.terminal.DisplayOptions;
import petri.terminal.RoomUrl;
import petri.terminal.TerminalClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The terminal client. */
@Command(
        name = "play",
        description = "Plays in the terminal: in a shared room, or alone. The key ? lists the keys.",
        sortOptions = false)
final class PlayCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ROOM_URL", arity = "0..1", description = "A room's link. Without one, a private board.")
    private @Nullable String link;

    @Option(names = "--name", paramLabel = "NAME", description = "Your name in a room. Default: your login name.")
    private String name = System.getProperty("user.name");

    @Mixin
    private SoloOptions solo = new SoloOptions();

    @Option(names = "--spacing", paramLabel = "N", description = "Blank columns between cells, 0 to 4. Default: 1.")
    private int spacing = 1;

    @Option(names = "--border", description = "Draw a border round the board.")
    private boolean border;

    @Option(names = "--dense", description = "Draw with half blocks, which shows four times as many cells.")
    private boolean dense;

    @Override
    public Integer call() throws IOException, InterruptedException {
        DisplayOptions display = new DisplayOptions(
                spacing,
                border,
                dense,
                requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty());
        if (link == null) {
            return playAlone(display);
        }
        if (solo.anyGiven()) {
            throw new InvalidInputException(
                    "A room has its own board: --width, --height, --topology, --rule, --rate and --pattern are for solo play");
        }
        Destination room = RoomUrl.destination(link, name, KeyFile.usual()::keyFor);
        TerminalClient.requireTerminal();
        return TerminalClient.in(room, display);
    }

    private int playAlone(DisplayOptions display) throws IOException, InterruptedException {
        Limits limits = Limits.DEFAULT.withoutRateLimits();
        SoloOptions.Start start = solo.start(limits.get(Limit.PLANE_TILES));
        Settings settings = solo.settings(start.board().world());
        TerminalClient.requireTerminal();
        try (SoloRoom room = new SoloRoom()) {
            return TerminalClient.in(room.open(settings, start.board(), start.caption(), limits), display);
        }
    }
}
