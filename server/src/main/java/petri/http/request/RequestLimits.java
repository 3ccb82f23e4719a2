package petri.http.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import petri.classroom.BoardAccess;
import petri.classroom.Classroom;
import petri.directory.RoomIds;
import petri.error.ErrorCode;
import petri.error.InvalidInputException;
import petri.error.Refusal;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.limits.RateLimiters;
import petri.protocol.Fields;
import petri.protocol.Json;
import petri.runtime.Failures;
import petri.runtime.RateLimiter;

/** The limits for each address, and on the size of a body. */
public final class RequestLimits {
    private static final int JSON_BODY_BYTES = 64 * 1024;
    private static final int CHUNK_BYTES = 64 * 1024;
    private static final int BURST_SECONDS = 10;

    /** Each learner needs a room for each puzzle, and a school's learners share one address. */
    private static final int PUZZLE_ROOMS_PER_ROOM = 10;

    private static final int PRESENCES = 100_000;

    /** Someone at this address is in this room, or was a short while ago. */
    private record Presence(String address, String id) {}

    private final Limits limits;
    private final Callers callers;
    private final BoardAccess boards;
    private final Optional<AdminToken> adminToken;
    private final Json json;
    private final RateLimiter requests;
    private final RateLimiter newRooms;
    private final RateLimiter puzzleRooms;
    private final RateLimiter newClasses;
    private final RateLimiter guesses;
    private final RateLimiter uploads;
    private final RateLimiter reports;
    private final Cache<Presence, Boolean> presences = Caffeine.newBuilder()
            .maximumSize(PRESENCES)
            .expireAfterWrite(Duration.ofMinutes(15))
            .build();

    public RequestLimits(
            Limits limits,
            RateLimiters limiters,
            Callers callers,
            BoardAccess boards,
            Optional<AdminToken> adminToken) {
        this.adminToken = adminToken;
        this.boards = boards;
        this.limits = limits;
        this.callers = callers;
        json = new Json(limits.get(Limit.JSON_DEPTH));
        requests = limiters.create(
                Limit.REQUESTS_PER_SECOND, Duration.ofSeconds(1), BURST_SECONDS, "Too many requests from your address");
        newRooms =
                limiters.create(Limit.ROOMS_PER_HOUR, Duration.ofHours(1), 1, "Too many new rooms from your address");
        puzzleRooms = limiters.create(
                (long) PUZZLE_ROOMS_PER_ROOM * limits.get(Limit.ROOMS_PER_HOUR),
                Duration.ofHours(1),
                1,
                "Too many puzzles opened from your address (--rooms-per-hour)");
        newClasses = limiters.create(
                Limit.CLASSES_PER_HOUR, Duration.ofHours(1), 1, "Too many new classes from your address");
        guesses = limiters.create(
                Limit.GUESSES_PER_MINUTE, Duration.ofMinutes(1), 1, "Too many wrong room codes from your address");
        uploads = limiters.create(
                Limit.UPLOADS_PER_MINUTE, Duration.ofMinutes(1), 1, "Too many pattern files from your address");
        reports = limiters.create(Limit.REPORTS_PER_HOUR, Duration.ofHours(1), 1, "Too many reports from your address");
    }

    public void countRequest(String address) {
        requests.spend(address, 1);
    }

    public void countRequest(Context context) {
        countRequest(callers.address(context));
    }

    public String address(Context context) {
        return callers.address(context);
    }

    public void countNewRoom(Context context) {
        newRooms.spend(callers.address(context), 1);
    }

    public void countPuzzleRoom(Context context) {
        puzzleRooms.spend(callers.address(context), 1);
    }

    public void countNewClass(Context context) {
        newClasses.spend(callers.address(context), 1);
    }

    public void countUpload(Context context) {
        uploads.spend(callers.address(context), 1);
    }

    public void countReport(Context context) {
        reports.spend(callers.address(context), 1);
    }

    /** Looks up the room that a route's path names, which {@code BoardGuard} has let the caller see. */
    public <T> T withRoom(Context context, Function<String, T> lookup) {
        return withCode(callers.address(context), context.pathParam("id"), lookup);
    }

    /** Looks up a room that a request names in any other place. */
    public <T> T withRoom(Context context, String code, Function<String, T> lookup) {
        requireAccess(context, code);
        return withCode(callers.address(context), code, lookup);
    }

    /** Refuses if a code is that of a class's board which the caller may not see, or may only read. */
    public void requireAccess(Context context, String code) {
        String id = RoomIds.normalize(code);
        boolean onlyReads = context.method().equals(HandlerType.GET);
        try {
            if (RoomIds.isId(id)
                    && boards.checkRequest(id, Callers.bearer(context).orElse(null), onlyReads)) {
                // The code was given, so others' wrong guesses from this address must not keep its owner out.
                notePresence(callers.address(context), id);
            }
        } catch (Refusal refusal) {
            if (!isOperators(context)) {
                throw refusal;
            }
        }
    }

    /** Looks up a class, whose code is as hard to guess as a room's. */
    public <T> T withClass(String address, String code, Function<String, T> lookup) {
        try {
            return withCode(address, code, lookup);
        } catch (Refusal refusal) {
            throw refusal.code() == ErrorCode.NO_SUCH_ROOM ? Classroom.noSuchClass() : refusal;
        }
    }

    /**
     * An address that has guessed too often is refused also when it is right, or it could guess on. The code of a room
     * that it is in is no guess, so one person's mistakes do not harm the others there.
     */
    public <T> T withCode(String address, String code, Function<String, T> lookup) {
        boolean guessing = presences.getIfPresent(new Presence(address, RoomIds.normalize(code))) == null;
        if (guessing) {
            guesses.requireSome(address);
        }
        try {
            return lookup.apply(RoomIds.parse(code));
        } catch (RuntimeException e) {
            Refusal refusal = Failures.explain(e);
            if (guessing && refusal.code() == ErrorCode.NO_SUCH_ROOM) {
                guesses.spend(address, 1);
            }
            throw refusal;
        }
    }

    /** Notes that someone at an address is in a room. The note outlasts a dropped connection, and must be renewed. */
    public void notePresence(String address, String code) {
        presences.put(new Presence(address, RoomIds.normalize(code)), true);
    }

    /** A JSON object; an empty body counts as an empty one. */
    public Fields jsonBody(Context context) {
        String text = new String(smallBody(context), UTF_8);
        return json.readObject(text.isBlank() ? "{}" : text);
    }

    /** A body that is a person's file of JSON, whose faults are given with their line and column. */
    public Fields jsonFile(Context context) {
        return json.readFile(smallBody(context));
    }

    public void readLessonBody(Context context, Consumer<byte[]> chunks) {
        readBody(context, limits.get(Limit.LESSON_KIB) * 1024L, Limit.LESSON_KIB, chunks);
    }

    public void readFileBody(Context context, Consumer<byte[]> chunks) {
        readBody(context, limits.get(Limit.BODY_BYTES), Limit.BODY_BYTES, chunks);
    }

    /** Asked only where the admin token has a use, since any other secret counts as a guess at it. */
    private boolean isOperators(Context context) {
        boolean hasUse = context.method().equals(HandlerType.DELETE)
                || context.path().startsWith(context.contextPath() + "/api/admin/");
        return hasUse
                && adminToken
                        .flatMap(admin -> Callers.bearer(context).flatMap(token -> admin.check(context, token)))
                        .isPresent();
    }

    private byte[] smallBody(Context context) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        readBody(context, Math.min(JSON_BODY_BYTES, limits.get(Limit.BODY_BYTES)), Limit.BODY_BYTES, body::writeBytes);
        return body.toByteArray();
    }

    private static void readBody(Context context, long maxBytes, Limit limit, Consumer<byte[]> chunks) {
        String tooLarge = "This body may have up to " + maxBytes + " bytes (" + limit.flag() + ")";
        Refusal.unless(context.req().getContentLengthLong() <= maxBytes, ErrorCode.TOO_LARGE, tooLarge);
        try {
            InputStream in = context.req().getInputStream();
            long size = 0;
            for (byte[] chunk = in.readNBytes(CHUNK_BYTES); chunk.length > 0; chunk = in.readNBytes(CHUNK_BYTES)) {
                size += chunk.length;
                Refusal.unless(size <= maxBytes, ErrorCode.TOO_LARGE, tooLarge);
                chunks.accept(chunk);
            }
        } catch (IOException e) {
            throw new InvalidInputException("The body broke off before its end");
        }
    }
}
