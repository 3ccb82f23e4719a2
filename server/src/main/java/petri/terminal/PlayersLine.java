package petri.terminal;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import petri.game.match.Ending;
import petri.life.Colours;
import petri.life.Population;
import petri.protocol.ServerMessage;
import petri.terminal.console.Canvas;

/** The room's name, then each colour's players and population, this player's first. */
record PlayersLine(RoomModel model, DisplayOptions display) {
    private static final int NAME_COLUMNS = 16;

    static String shortened(String name) {
        AttributedString text = new AttributedString(name);
        return text.columnLength() <= NAME_COLUMNS ? name : text.columnSubSequence(0, NAME_COLUMNS - 1) + "~";
    }

    /** In inverse video, which no name can have. */
    static Canvas.Pen drawHostMark(Canvas.Pen pen) {
        return pen.write("host", AttributedStyle.INVERSE);
    }

    void draw(Canvas.Pen pen) {
        Population population = model.replica().frame().population();
        pen.write(shortened(model.replica().room().name()), AttributedStyle.BOLD);
        if (model.replica().colour().isEmpty()) {
            pen.write(" (watching)");
        }
        Stream.concat(
                        model.replica().colour().stream(),
                        IntStream.range(1, Colours.VALUES).boxed())
                .distinct()
                .filter(colour ->
                        population.count(colour) > 0 || !playersOf(colour).isEmpty())
                .forEach(colour -> {
                    pen.write("  " + label(colour) + ": " + population.count(colour), display.style(colour));
                    if (playersOf(colour).stream()
                            .limit(1)
                            .anyMatch(first -> first.host() && !model.isMe(first.id()))) {
                        drawHostMark(pen.write(" "));
                    }
                });
    }

    /** The first of a colour's players, and how many more it has. */
    String label(int colour) {
        return label(
                colour,
                playersOf(colour).stream()
                        .map(player -> new Ending.Entry(player.id(), player.name(), colour))
                        .toList());
    }

    String label(int colour, List<Ending.Entry> players) {
        if (players.isEmpty()) {
            return colour == Colours.NEUTRAL ? "Neutral" : "Colour " + colour;
        }
        boolean own = players.stream().anyMatch(player -> model.isMe(player.player()));
        return (own ? "You" : shortened(players.get(0).name()))
                + (players.size() > 1 ? " +" + (players.size() - 1) : "");
    }

    /** This player comes first, and then the host. */
    private List<ServerMessage.Players.Entry> playersOf(int colour) {
        return model.players().stream()
                .filter(player -> player.colour() == colour)
                .sorted(Comparator.comparing((ServerMessage.Players.Entry player) -> !model.isMe(player.id()))
                        .thenComparing(player -> !player.host()))
                .toList();
    }
}
