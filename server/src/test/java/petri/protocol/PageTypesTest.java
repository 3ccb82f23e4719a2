package petri.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import petri.Golden;
import petri.chat.ChatLine;
import petri.classroom.BoardKey;
import petri.classroom.ClassMessage;
import petri.classroom.Classes;
import petri.classroom.TaughtClass;
import petri.course.Course;
import petri.course.Puzzles;
import petri.game.Mode;
import petri.game.TypeTags;
import petri.game.VisibleText;
import petri.http.api.Admin;
import petri.http.config.SiteConfig;
import petri.ladder.Ladder;
import petri.ladder.MatchStore;
import petri.ladder.Matchmaker;
import petri.lesson.ShippedLesson;
import petri.life.rule.RuleNames;
import petri.moderation.Report;
import petri.picture.Animation;
import petri.ruling.RulingStore;

/** Java is the one source of the protocol. This writes the page's types from it, and fails when they are stale. */
class PageTypesTest {
    private static final Path FILE = Path.of("../web/src/protocol/generated.ts");
    private static final String HEADER = """
            // Generated from the server's types. Do not edit it; renew it with
            //   mvn test -Dtest=PageTypesTest -Dpetri.golden=write
            """;
    private static final int LAST_CLOSE_CODE = 4999;

    @Test
    void thePagesTypesAreCurrent() throws IOException {
        TypeScriptWriter writer = new TypeScriptWriter();
        List<String> serverMessages = declareServerMessages(writer);
        Stream.of(
                        Course.Listing.class,
                        Puzzles.Progress.class,
                        Puzzles.Shared.class,
                        Puzzles.Opened.class,
                        Matchmaker.Offer.class,
                        Ladder.Overview.class,
                        Ladder.PlayerRecord.class,
                        MatchStore.Replayable.class)
                .forEach(writer::nameOf);
        Stream.of(ShippedLesson.class, TaughtClass.class, BoardKey.class).forEach(writer::nameOf);
        Stream.of(
                        SiteConfig.Site.class,
                        Admin.Rooms.class,
                        Admin.Reports.class,
                        Admin.Leaders.class,
                        Classes.Listing.class,
                        RulingStore.BanPage.class)
                .forEach(writer::nameOf);
        Golden.assertMatches(
                FILE,
                String.join(
                        "\n",
                        HEADER,
                        "export const PROTOCOL = " + ClientMessage.PROTOCOL + ";\n",
                        "export const MAX_CHAT_CHARACTERS = " + ChatLine.MAX_CHARACTERS + ";\n",
                        "export const CHAT_PHRASES = " + Json.write(ChatLine.PHRASES) + ";\n",
                        "export const ONLY_BLANKS = /^" + VisibleText.BLANK.replace("\\x{", "\\u{") + "*$/u;\n",
                        "export const MAX_REPORT_CHARACTERS = " + Report.MAX_CHARACTERS + ";\n",
                        "export const GIF_LIMITS = "
                                + Json.write(new TreeMap<>(Map.of(
                                        "pixels",
                                        Animation.MOST_PIXELS,
                                        "fps",
                                        Animation.MOST_FRAMES_PER_SECOND,
                                        "frames",
                                        Animation.MOST_FRAMES,
                                        "stride",
                                        Animation.MOST_STRIDE)))
                                + ";\n",
                        closeCodes(),
                        namedRules(),
                        names("CommandType", CommandFormat.types()),
                        names("NotificationType", ClientMessageReader.notificationTypes()),
                        names("HelloType", List.of(ClientMessageReader.HELLO)),
                        MatchFormValues.declarations(),
                        TypeScriptWriter.union("ServerMessage", serverMessages),
                        TypeScriptWriter.union("ClassMessage", declareSubtypes(writer, ClassMessage.class)),
                        writer.declarations()));
    }

    @Test
    void oneNumberTellsThePageWhichCloseCodesAreFinal() {
        assertThat(IntStream.rangeClosed(firstFinalCloseCode(), LAST_CLOSE_CODE))
                .allMatch(CloseCode::isFinal);
    }

    private static List<String> declareSubtypes(TypeScriptWriter writer, Class<?> messages) {
        return Stream.of(messages.getAnnotation(JsonSubTypes.class).value())
                .map(type -> writer.message(type.name(), type.value()))
                .toList();
    }

    private static List<String> declareServerMessages(TypeScriptWriter writer) {
        List<String> names = new ArrayList<>(declareSubtypes(writer, ServerMessage.class));
        for (Mode.Kind kind : Mode.Kind.values()) {
            for (Class<?> message : kind.definition().messages()) {
                names.add(writer.message(TypeTags.of(message), message));
            }
        }
        return names;
    }

    private static String names(String union, List<String> types) {
        return TypeScriptWriter.union(union, types.stream().map(Json::write).toList());
    }

    private static String namedRules() {
        return RuleNames.ALL.stream()
                .map(named -> "  " + Json.write(named) + ",\n")
                .collect(Collectors.joining("", "export const NAMED_RULES = [\n", "] as const;\n"));
    }

    private static String closeCodes() {
        String codes = Stream.of(CloseCode.values())
                .map(code -> "  " + camelCase(code.name()) + ": " + code.number() + ", // "
                        + (CloseCode.isFinal(code.number()) ? "final" : "reconnect") + "\n")
                .collect(Collectors.joining());
        return "export const CloseCode = {\n" + codes + "} as const;\n\n"
                + "/** A client stops after this code and every higher one, also one that it does not know. */\n"
                + "export const FIRST_FINAL_CLOSE_CODE = " + firstFinalCloseCode() + ";\n";
    }

    private static int firstFinalCloseCode() {
        return IntStream.rangeClosed(0, LAST_CLOSE_CODE)
                .filter(CloseCode::isFinal)
                .findFirst()
                .orElseThrow();
    }

    private static String camelCase(String constant) {
        return Pattern.compile("_(.)")
                .matcher(constant.toLowerCase(Locale.ROOT))
                .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
    }
}
