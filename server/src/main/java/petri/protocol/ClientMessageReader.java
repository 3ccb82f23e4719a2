package petri.protocol;

import java.util.Optional;
import petri.error.ErrorCode;
import petri.error.InvalidInputException;
import petri.error.Refusal;
import petri.game.command.Command;
import petri.game.command.Edit;

/** Reads what clients send. Any thread may use it. */
public final class ClientMessageReader {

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
            Refusal.unless(
                    hello.text("type").equals("hello"), ErrorCode.BAD_HELLO, "The first message must be a hello");
            boolean supported = hello.whole("protocol", -Fields.MAX_SAFE, Fields.MAX_SAFE) == ClientMessage.PROTOCOL;
            Refusal.unless(
                    supported, ErrorCode.UNSUPPORTED_PROTOCOL, "This server speaks protocol " + ClientMessage.PROTOCOL);
            return new ClientMessage.Hello(
                    hello.has("name") ? hello.name("name") : "Guest",
                    hello.choice("frames", ClientMessage.Frames.JSON),
                    hello.choice("role", ClientMessage.Role.PLAYER),
                    hello.optional("token", hello::text),
                    hello.optional("hostToken", hello::text),
                    hello.optional("view", field -> hello.object(field).rect()),
                    hello.flag("overview"));
        } catch (InvalidInputException e) {
            throw new Refusal(ErrorCode.BAD_HELLO, e.reason());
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
            return new ClientMessage.Rejected(id, ErrorCode.BAD_MESSAGE, e.reason());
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
        Command command = CommandFormat.read(fields);
        int size = command instanceof Edit edit ? edit.cellsCarried() : 0;
        Refusal.unless(
                size <= maxCells,
                ErrorCode.TOO_MANY_CELLS,
                "One command holds up to " + maxCells + " cells (--max-command-cells), not " + size);
        return command;
    }
}
