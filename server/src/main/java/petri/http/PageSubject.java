package petri.http;

import io.javalin.http.Context;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.course.Puzzles;
import petri.game.Mode;
import petri.game.result.MatchResult;
import petri.life.rule.RuleNames;
import petri.protocol.RoomInfo;

/**
 * What a link leads to, as its preview tells it.
 *
 * @param picture the route of one, with its query
 * @param mode a room's, so that the page downloads the code of no other
 */
record PageSubject(
        String title, String description, @Nullable String picture, Mode.@Nullable Kind mode) {
    private static final String COUNT = "\\d{1,15}";
    private static final String COORDINATE = "-?\\d{1,10}(\\.\\d+)?";

    static PageSubject of(RoomInfo room, Context link) {
        Optional<String> generation = parameter(link, "generation", COUNT);
        String board = room.width() == null ? "an endless plane" : "a board of " + room.width() + "×" + room.height();
        return new PageSubject(
                room.name(),
                generation.map(number -> "Generation " + number + " of ").orElse("Play or watch ")
                        + RuleNames.nameOf(room.rule()) + " on " + board + ".",
                "/api/rooms/" + room.id() + "/picture.png" + pictureQuery(link, generation),
                room.mode());
    }

    /** It does not give the winner away. */
    static PageSubject of(MatchResult match) {
        String teams = match.players().stream()
                .map(MatchResult.Participant::colour)
                .distinct()
                .sorted()
                .map(match::nameOf)
                .collect(Collectors.joining(" vs "));
        return new PageSubject(teams, "Watch the replay of this match in the Game of Life.", null, null);
    }

    static PageSubject of(Puzzles.Blurb puzzle) {
        return new PageSubject(puzzle.title(), puzzle.text(), null, null);
    }

    /** The link's moment and view. As on the page, what makes no sense is ignored. */
    private static String pictureQuery(Context link, Optional<String> generation) {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        generation.ifPresent(number -> {
            query.add("generation=" + number);
            parameter(link, "edit", COUNT).ifPresent(edit -> query.add("edit=" + edit));
        });
        long[] view = Stream.of("x", "y", "width", "height")
                .flatMap(field -> parameter(link, field, COORDINATE).stream())
                .mapToLong(number -> Math.round(Double.parseDouble(number)))
                .toArray();
        if (view.length == 4 && view[2] > 0 && view[3] > 0) {
            query.add("x=" + view[0] + "&y=" + view[1] + "&width=" + view[2] + "&height=" + view[3]);
        }
        return query.toString();
    }

    private static Optional<String> parameter(Context link, String field, String form) {
        return Optional.ofNullable(link.queryParam(field)).filter(value -> value.matches(form));
    }
}
