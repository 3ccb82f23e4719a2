package petri.http.api;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Function;
import petri.http.request.BodyMemory;
import petri.http.request.RequestLimits;
import petri.lesson.LessonPlan;
import petri.lesson.LessonReader;
import petri.limits.FileWork;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.protocol.Fields;
import petri.protocol.Json;
import petri.protocol.SettingsReader;

/** Reads the bodies that hold a lesson. They may be far larger than other JSON, so they share the bounds of pattern files. */
public final class LessonFiles {
    private final Function<Context, SettingsReader.Documents> puzzles;
    private final RequestLimits requests;
    private final BodyMemory bodies;
    private final FileWork work;
    private final Limits limits;
    private final Json json;

    public LessonFiles(
            Function<Context, SettingsReader.Documents> puzzles,
            RequestLimits requests,
            BodyMemory bodies,
            FileWork work,
            Limits limits) {
        this.puzzles = puzzles;
        this.requests = requests;
        this.bodies = bodies;
        this.work = work;
        this.limits = limits;
        json = new Json(limits.get(Limit.JSON_DEPTH));
    }

    /** Parsed JSON takes many times the memory of its text, so only a few calls of {@code reader} run at once. */
    <T> T withBody(Context context, Function<Fields, T> reader) {
        requests.countUpload(context);
        try (BodyMemory.Incoming body = bodies.newIncoming()) {
            requests.readLessonBody(context, body::add);
            body.requireKept();
            return work.runSmall(requests.address(context), () -> reader.apply(parse(body)));
        }
    }

    LessonPlan read(Context context, Fields lesson) {
        return new LessonReader(puzzles.apply(context), limits.get(Limit.LESSON_STEPS)).read(lesson);
    }

    private Fields parse(BodyMemory.Incoming body) {
        try {
            return json.readFile(body.open().readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
