package petri.http.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import petri.classroom.ClassChange;
import petri.classroom.Classes;
import petri.classroom.Classroom;
import petri.classroom.TaughtClass;
import petri.classroom.Teacher;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Player;
import petri.game.VisibleText;
import petri.http.request.BodyMemory;
import petri.http.request.Callers;
import petri.http.request.Replies;
import petri.http.request.RequestLimits;
import petri.journal.RoomStore;
import petri.lesson.Lesson;
import petri.lesson.LessonPlan;
import petri.lesson.ShippedLessons;
import petri.protocol.Fields;
import petri.protocol.Json;
import petri.ruling.Rulings;
import petri.runtime.Tokens;

/** Lessons and classes. A pupil's key and the teacher's token come as {@code Authorization: Bearer}. */
public final class ClassRoutes {
    /** What is left of a name's length is for the number that tells two of one name apart. */
    private static final int MOST_PUPIL_NAME_CHARACTERS = Fields.MAX_NAME_CHARACTERS - 16;

    private record NewClass(
            LessonPlan plan, String title, @Nullable String key) {}

    private final Classes classes;
    private final LessonFiles lessons;
    private final RoomStore rooms;
    private final Supplier<Rulings> rulings;
    private final RequestLimits requests;
    private final BodyMemory bodies;

    public ClassRoutes(
            Classes classes,
            LessonFiles lessons,
            RoomStore rooms,
            Supplier<Rulings> rulings,
            RequestLimits requests,
            BodyMemory bodies) {
        this.classes = classes;
        this.lessons = lessons;
        this.rooms = rooms;
        this.rulings = rulings;
        this.requests = requests;
        this.bodies = bodies;
    }

    public void addTo(RoutesConfig routes) {
        routes.get("/api/lessons", context -> Replies.json(context, Map.of("lessons", ShippedLessons.all())));
        routes.post(
                "/api/lessons",
                context -> send(
                        context,
                        lessons.withBody(
                                context, body -> lessons.read(context, body).lesson())));
        routes.get("/api/codes/{code}", this::kindOfCode);
        routes.post("/api/classes", this::create);
        routes.get(
                "/api/classes",
                context -> Replies.json(
                        context, Map.of("classes", classes.taughtWith(secret(context, "the teacher's key")))));
        routes.get(
                "/api/classes/{code}",
                context -> Replies.json(
                        context, withClass(context, code -> classes.find(code).orElseThrow(Classroom::noSuchClass))));
        routes.post("/api/classes/{code}/pupils", noContent(this::join));
        routes.patch("/api/classes/{code}/me", noContent(this::changeSelf));

        routes.patch("/api/classes/{code}", noContent(this::change));
        routes.delete("/api/classes/{code}", noContent(this::delete));
        routes.get(
                "/api/classes/{code}/lesson",
                context -> send(context, teacher(context).lesson()));
        routes.get("/api/classes/{code}/results.csv", this::results);
        routes.post("/api/classes/{code}/boards", this::openBoard);
        routes.patch("/api/classes/{code}/pupils/{number}", noContent(this::changePupil));
        routes.delete(
                "/api/classes/{code}/pupils/{number}",
                noContent(context -> teacher(context).erasePupil(number(context))));
        routes.post(
                "/api/classes/{code}/pupils/{number}/device",
                noContent(context ->
                        teacher(context).moveToDevice(number(context), whole(requests.jsonBody(context), "from"))));
    }

    /** One field on the page takes both kinds of code, and asking for each in turn would count as a wrong guess. */
    private void kindOfCode(Context context) {
        String kind = requests.withCode(requests.address(context), context.pathParam("code"), code -> {
            if (classes.find(code).isPresent()) {
                return "class";
            }
            rooms.get(code);
            return "room";
        });
        Replies.json(context, Map.of("kind", kind));
    }

    private void create(Context context) {
        NewClass wanted = lessons.withBody(context, body -> newClass(context, body));
        requests.countNewClass(context);
        TaughtClass made = classes.create(wanted.plan(), wanted.title(), wanted.key());
        requests.notePresence(requests.address(context), made.info().code());
        Replies.json(
                context.status(HttpStatus.CREATED)
                        .header("Location", "/api/classes/" + made.info().code()),
                made);
    }

    private NewClass newClass(Context context, Fields body) {
        String key = body.optional("key", body::key);
        rulings.get().requireKeyAllowed(Tokens.hashIfGiven(key));
        LessonPlan plan = body.isObject("lesson")
                ? lessons.read(context, new Fields(body.json("lesson")))
                : ShippedLessons.get(body.text("lesson"));
        return new NewClass(
                plan, body.has("title") ? body.name("title") : plan.lesson().title(), key);
    }

    private void join(Context context) {
        Fields body = requests.jsonBody(context);
        String key = body.key("key");
        rulings.get().requireKeyAllowed(Tokens.hash(key));
        String name = pupilName(body);
        withClass(context, code -> {
            classes.join(code, key, name);
            requests.notePresence(requests.address(context), code);
            return code;
        });
    }

    private void changeSelf(Context context) {
        String key = secret(context, "the pupil's key");
        Fields body = requests.jsonBody(context);
        body.allowOnly("asking", "step");
        withClass(context, code -> {
            classes.changeSelf(
                    code, key, body.optional("asking", body::flag), body.optional("step", field -> whole(body, field)));
            return code;
        });
    }

    private void change(Context context) {
        Teacher teacher = teacher(context);
        Fields body = requests.jsonBody(context);
        body.allowOnly("title", "step", "selfPaced", "frozen", "closed", "forecast", "catalogue", "chat");
        teacher.change(new ClassChange(
                body.optional("title", body::name),
                body.optional("step", field -> whole(body, field)),
                body.optional("selfPaced", body::flag),
                body.optional("frozen", body::flag),
                body.optional("closed", body::flag),
                body.optional("forecast", body::flag),
                body.optional("catalogue", body::flag),
                body.optional("chat", body::flag)));
    }

    private void delete(Context context) {
        String token = secret(context, "the teacher's token");
        classes.deleteAsTeacher(withClass(context, classes::nameplate).code(), token);
    }

    private void changePupil(Context context) {
        Teacher teacher = teacher(context);
        Fields body = requests.jsonBody(context);
        body.allowOnly("name", "removed", "asking");
        teacher.changePupil(
                number(context),
                body.optional("name", field -> pupilName(body)),
                body.optional("removed", body::flag),
                body.optional("asking", body::flag));
    }

    private void openBoard(Context context) {
        Teacher teacher = teacher(context);
        Fields body = requests.jsonBody(context);
        Replies.json(
                context,
                teacher.open(
                        whole(body, "step"),
                        body.optional("pupil", field -> whole(body, field)),
                        requests.address(context)));
    }

    private void results(Context context) {
        Teacher teacher = teacher(context);
        context.contentType("text/csv; charset=utf-8")
                .header("Content-Disposition", "attachment; filename=\"results-" + teacher.code() + ".csv\"")
                .result(teacher.resultsCsv().getBytes(UTF_8));
    }

    private Teacher teacher(Context context) {
        String token = secret(context, "the teacher's token");
        return withClass(context, code -> classes.teacher(code, token));
    }

    private <T> T withClass(Context context, Function<String, T> lookup) {
        return requests.withClass(requests.address(context), context.pathParam("code"), lookup);
    }

    private void send(Context context, Lesson lesson) {
        bodies.send(context.contentType("application/json"), Json.write(lesson).getBytes(UTF_8));
    }

    private static String secret(Context context, String what) {
        return Callers.bearer(context)
                .orElseThrow(
                        () -> new Refusal(ErrorCode.BAD_TOKEN, "This needs " + what + ", as Authorization: Bearer"));
    }

    private String pupilName(Fields body) {
        String name = VisibleText.orElse(body.line("name", MOST_PUPIL_NAME_CHARACTERS), Player.UNNAMED)
                .strip();
        rulings.get().requireNameAllowed(name);
        return name;
    }

    private static int whole(Fields body, String field) {
        return (int) body.whole(field, 0, Integer.MAX_VALUE);
    }

    private static int number(Context context) {
        String number = context.pathParam("number");
        Refusal.unless(number.matches("\\d{1,9}"), ErrorCode.NOT_FOUND, "A pupil's number is a whole number");
        return Integer.parseInt(number);
    }

    private static Handler noContent(Consumer<Context> action) {
        return context -> {
            action.accept(context);
            context.status(HttpStatus.NO_CONTENT);
        };
    }
}
