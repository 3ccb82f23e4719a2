package petri.protocol;

import java.util.List;
import java.util.function.Function;
import petri.error.ErrorCode;
import petri.error.InvalidInputException;
import petri.error.Refusal;
import petri.game.BotLevel;
import petri.game.command.ChangeRule;
import petri.game.command.Clear;
import petri.game.command.Command;
import petri.game.command.Configure;
import petri.game.command.EraseArea;
import petri.game.command.Jump;
import petri.game.command.MoveArea;
import petri.game.command.Pause;
import petri.game.command.Place;
import petri.game.command.Profile;
import petri.game.command.Readmit;
import petri.game.command.Redo;
import petri.game.command.Remove;
import petri.game.command.Restore;
import petri.game.command.Run;
import petri.game.command.Scatter;
import petri.game.command.Speed;
import petri.game.command.Stamp;
import petri.game.command.Step;
import petri.game.command.Toggle;
import petri.game.command.Undo;
import petri.game.match.AddBot;
import petri.game.match.FreeSeats;
import petri.game.match.Ready;
import petri.game.match.Rematch;
import petri.game.match.Unready;
import petri.game.puzzle.Reset;
import petri.game.puzzle.Submit;
import petri.jump.Jumper;
import petri.life.CellList;
import petri.life.Colours;
import petri.life.rule.Rule;

/** Every command's type on the wire, and how its fields are read. Any thread may use it. */
final class CommandFormat {
    private record Entry(String type, Class<? extends Command> command, Function<Fields, Command> reader) {}

    /** A command that has two types is written under its first. */
    private static final List<Entry> ENTRIES = List.of(
            entry("toggle", Toggle.class, in -> new Toggle(in.coordinate("x"), in.coordinate("y"))),
            entry("place", Place.class, in -> place(in, in.cellsWithAges("cells"), in.cells("erase"))),
            entry("erase", Place.class, in -> place(in, CellList.EMPTY, in.cells("cells"))),
            entry("eraseArea", EraseArea.class, in -> new EraseArea(in.rect())),
            entry("moveArea", MoveArea.class, in -> new MoveArea(in.rect(), in.coordinate("dx"), in.coordinate("dy"))),
            entry("undo", Undo.class, CommandFormat::undo),
            entry("redo", Redo.class, in -> new Redo()),
            entry("stamp", Stamp.class, CommandFormat::stamp),
            entry("clear", Clear.class, in -> new Clear()),
            entry("scatter", Scatter.class, CommandFormat::scatter),
            entry("restore", Restore.class, in -> new Restore(in.moment())),
            entry("run", Run.class, in -> new Run()),
            entry("pause", Pause.class, in -> new Pause()),
            entry(
                    "step",
                    Step.class,
                    in -> new Step(in.has("generations") ? in.whole("generations", 1, Jumper.MAX_GENERATIONS) : 1)),
            entry("jump", Jump.class, in -> new Jump(in.whole("generation", 1, Fields.MAX_SAFE))),
            entry("speed", Speed.class, in -> new Speed(SettingsReader.rate(in))),
            entry("rule", ChangeRule.class, in -> new ChangeRule(Rule.parse(in.text("rule")))),
            entry("profile", Profile.class, CommandFormat::profile),
            entry("configure", Configure.class, SettingsReader::configure),
            entry("remove", Remove.class, in -> new Remove(in.text("player"))),
            entry("readmit", Readmit.class, in -> new Readmit(in.text("player"))),
            entry("submit", Submit.class, in -> new Submit()),
            entry("reset", Reset.class, in -> new Reset()),
            entry("ready", Ready.class, in -> new Ready()),
            entry("rematch", Rematch.class, in -> new Rematch()),
            entry("unready", Unready.class, in -> new Unready()),
            entry("freeSeats", FreeSeats.class, in -> new FreeSeats()),
            entry("addBot", AddBot.class, in -> new AddBot(in.choice("level", BotLevel.class))));

    private CommandFormat() {}

    static List<String> types() {
        return ENTRIES.stream().map(Entry::type).toList();
    }

    static String typeOf(Class<?> command) {
        return ENTRIES.stream()
                .filter(entry -> entry.command() == command)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(command.getName() + " has no line in CommandFormat"))
                .type();
    }

    static Command read(Fields in) {
        String type = in.text("type");
        for (Entry entry : ENTRIES) {
            if (entry.type().equals(type)) {
                return entry.reader().apply(in);
            }
        }
        throw new InvalidInputException("There is no command " + InvalidInputException.quote(type));
    }

    private static <T extends Command> Entry entry(String type, Class<T> command, Function<Fields, T> reader) {
        return new Entry(type, command, reader::apply);
    }

    private static Place place(Fields in, CellList cells, CellList erase) {
        Refusal.unless(cells.size() + erase.size() > 0, ErrorCode.BAD_MESSAGE, "\"cells\" must hold at least one cell");
        return new Place(cells, erase, in.flag("continues"));
    }

    private static Stamp stamp(Fields in) {
        return new Stamp(
                in.text("handle"),
                in.coordinate("x"),
                in.coordinate("y"),
                in.flag("flip"),
                in.integer("turns", 0, 3, 0));
    }

    private static Undo undo(Fields in) {
        Function<String, Long> number = field -> in.whole(field, 1, Fields.MAX_SAFE);
        return new Undo(in.optional("edit", number), in.optional("player", in::text), in.optional("since", number));
    }

    private static Scatter scatter(Fields in) {
        return new Scatter(in.number("percent", 0, 100), in.hasRect() ? in.rect() : null);
    }

    private static Profile profile(Fields in) {
        return new Profile(in.optional("name", in::name), in.optional("colour", field ->
                (int) in.whole(field, 1, Colours.LAST_PLAYER)));
    }
}
