package petri.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import petri.game.BotLevel;
import petri.game.Moment;
import petri.game.TypeTags;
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
import petri.game.command.SettingsChange;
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
import petri.game.settings.Access;
import petri.game.settings.ChatMode;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.rule.Rule;

/** A new command fails here until it has a line in {@link CommandFormat}, a tag and a row in the manual. */
class CommandFormatTest {
    @Test
    void everyCommandHasATypeOnTheWireAndATagOfItsOwn() {
        List<Class<?>> commands = TypeTags.recordsOf(Command.class);
        assertThat(commands).map(CommandFormat::typeOf).doesNotHaveDuplicates();
        assertThat(commands).map(TypeTags::of).doesNotHaveDuplicates();
    }

    @Test
    void theManualHasEveryCommand() throws IOException {
        String manual = Files.readString(Path.of("../docs/protocol.md"));
        assertThat(CommandFormat.types())
                .allMatch(type -> manual.lines().anyMatch(line -> line.matches("\\| (`\\w+`, )*`" + type + "`.*")));
    }

    @Test
    void aCommandIsReadAsItWasWritten() {
        List<Command> samples = List.of(
                new Toggle(1, -2),
                new Place(CellList.of(1, 2), CellList.of(3, 4)),
                new Stamp("handle", 1, 2, true, 3),
                new EraseArea(new Rect(1, 2, 3, 4)),
                new MoveArea(new Rect(1, 2, 3, 4), -5, 6),
                Undo.OWN,
                Undo.ofEdit(3),
                new Undo(null, "p2", 4L),
                new Redo(),
                new Clear(),
                new Scatter(12.5, new Rect(1, 2, 3, 4)),
                new Restore(new Moment(5, 6)),
                new Run(),
                new Pause(),
                new Step(7),
                new Jump(1L << 40),
                new Speed(2.5),
                new ChangeRule(Rule.parse("345/2/4")),
                new Profile("Ada", 3),
                new Configure(new SettingsChange("Room", true, Access.HOST, null, false, null, ChatMode.PHRASES)),
                new Remove("p2"),
                new Readmit("p2"),
                new Ready(),
                new Rematch(),
                new Submit(),
                new Reset(),
                new Unready(),
                new FreeSeats(),
                new AddBot(BotLevel.HARD));
        ClientMessageReader reader = new ClientMessageReader(16, 100);

        assertThat(samples).<Class<?>>map(Object::getClass).containsAll(TypeTags.recordsOf(Command.class));
        for (Command command : samples) {
            var request = new ClientMessage.Request(9, command, command instanceof Ready ? 4L : null);
            assertThat(reader.read(ClientMessageWriter.request(request))).isEqualTo(request);
        }
    }
}
