package petri.protocol;

import java.util.Optional;
import petri.game.BotLevel;
import petri.game.Cause;
import petri.game.Command;
import petri.game.Refusal;
import petri.life.CellList;
import petri.life.Colours;
import petri.life.InvalidInputException;

/** Reads what clients send. Any thread may use it. */
public final class ClientMessageReader {
    private static final int MAX_STEP = 100_000;

    private final Json json;
    private final int maxCells;

    public ClientMessageReader(int maxJsonDepth, int maxCells) {
        this.json = new Json(maxJsonDepth);
        this.maxCells = maxCells;
    }

    /** Reads a connection's first message, or throws the {@link Refusal} that closes it. */
    public ClientMessage.Hello readHello(String text) {
        try {
            Fields hello = json.readObject(text);
            Refusal.unless(hello.text("type").equals("hello"), Cause.BAD_HELLO, "The first message must be a hello");
            boolean supported = hello.whole("protocol", -Fields.MAX_SAFE, Fields.MAX_SAFE) == ClientMessage.PROTOCOL;
            Refusal.unless(
                    supported, Cause.UNSUPPORTED_PROTOCOL, "This server speaks protocol " + ClientMessage.PROTOCOL);
            return new ClientMessage.Hello(
                    hello.has("name") ? hello.name("name") : "Guest",
                    hello.choice("frames", ClientMessage.Frames.JSON),
                    hello.choice("role", ClientMessage.Role.PLAYER),
                    hello.optional("token", hello::text),
                    hello.optional("hostToken", hello::text),
                    hello.optional("view", field -> hello.object(field).rect()),
                    hello.flag("overview"));
        } catch (InvalidInputException e) {
            throw new Refusal(Cause.BAD_HELLO, e.reason());
        }
    }

    /** Reads any later message. Whatever is wrong with it comes back as {@link ClientMessage.Rejected}. */
    public ClientMessage read(String text) {
        Long id = null;
        try {
            Fields fields = json.readObject(text);
            id = fields.optional("id", field -> fields.whole(field, 1, Fields.MAX_SAFE));
            Optional<ClientMessage> unanswered = unanswered(fields);
            if (unanswered.isPresent()) {
                return unanswered.get();
            }
            Command command = command(fields);
            return new ClientMessage.Request(fields.whole("id", 1, Fields.MAX_SAFE), command);
        } catch (InvalidInputException e) {
            return new ClientMessage.Rejected(id, Cause.BAD_MESSAGE, e.reason());
        } catch (Refusal refusal) {
            return new ClientMessage.Rejected(id, refusal.code(), refusal.reason());
        }
    }

    private static Optional<ClientMessage> unanswered(Fields fields) {
        return Optional.ofNullable(
                switch (fields.text("type")) {
                    case "view" -> new ClientMessage.View(fields.rect());
                    case "lead" -> new ClientMessage.Lead(fields.rect());
                    case "progress" -> new ClientMessage.Progress(fields.whole("frames", 0, Fields.MAX_SAFE));
                    case "overview" -> new ClientMessage.WatchOverview(fields.flag("on"));
                    case "ping" -> new ClientMessage.Ping();
                    case "cursor" ->
                        fields.has("x")
                                ? new ClientMessage.Cursor(fields.coordinate("x"), fields.coordinate("y"))
                                : new ClientMessage.Cursor(null, null);
                    default -> null;
                });
    }

    private Command command(Fields fields) {
        String type = fields.text("type");
        return switch (type) {
            case "toggle" -> new Command.Toggle(fields.coordinate("x"), fields.coordinate("y"));
            case "place" -> place(fields.cells("cells"), fields.cells("erase"));
            case "erase" -> place(CellList.EMPTY, fields.cells("cells"));
            case "stamp" ->
                new Command.Stamp(
                        fields.text("handle"),
                        fields.coordinate("x"),
                        fields.coordinate("y"),
                        fields.flag("flip"),
                        fields.integer("turns", 0, 3, 0));
            case "run" -> new Command.Run();
            case "pause" -> new Command.Pause();
            case "clear" -> new Command.Clear();
            case "step" -> new Command.Step(fields.integer("generations", 1, MAX_STEP, 1));
            case "speed" -> new Command.Speed(SettingsReader.rate(fields));
            case "scatter" ->
                new Command.Scatter(fields.number("percent", 0, 100), fields.hasRect() ? fields.rect() : null, 0);
            case "restore" -> new Command.Restore(fields.moment());
            case "profile" ->
                new Command.Profile(fields.optional("name", fields::name), fields.optional("colour", field ->
                        (int) fields.whole(field, 1, Colours.LAST_PLAYER)));
            case "configure" -> SettingsReader.configuration(fields);
            case "remove" -> new Command.Remove(fields.text("player"));
            case "ready" -> new Command.Ready();
            case "rematch" -> new Command.Rematch();
            case "addBot" -> new Command.AddBot(fields.choice("level", BotLevel.class));
            default -> throw new InvalidInputException("There is no command " + InvalidInputException.quote(type));
        };
    }

    private Command place(CellList cells, CellList erase) {
        int size = cells.size() + erase.size();
        Refusal.unless(size > 0, Cause.BAD_MESSAGE, "\"cells\" must hold at least one cell");
        Refusal.unless(
                size <= maxCells,
                Cause.TOO_MANY_CELLS,
                "One command holds up to " + maxCells + " cells (--max-command-cells), not " + size);
        return new Command.Place(cells, erase);
    }
}
