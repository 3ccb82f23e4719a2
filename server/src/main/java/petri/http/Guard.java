package petri.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.function.Function;
import petri.game.Cause;
import petri.game.Refusal;
import petri.life.InvalidInputException;
import petri.protocol.Fields;
import petri.protocol.Json;
import petri.room.Failures;
import petri.room.Limits;
import petri.room.Throttle;
import petri.room.Tokens;

/** The limits for each address, and on the size of a body. */
final class Guard {
    private static final int JSON_BODY_BYTES = 64 * 1024;
    private static final int BURST_SECONDS = 10;

    private final Limits limits;
    private final Callers callers;
    private final Json json;
    private final Throttle requests;
    private final Throttle newRooms;
    private final Throttle guesses;
    private final Throttle uploads;

    Guard(Limits limits, Callers callers) {
        this.limits = limits;
        this.callers = callers;
        json = new Json(limits.jsonDepth);
        requests = new Throttle(
                limits,
                limits.requestsPerSecond,
                Duration.ofSeconds(1),
                BURST_SECONDS,
                "Too many requests from your address (--requests-per-second)");
        newRooms = new Throttle(
                limits,
                limits.roomsPerHour,
                Duration.ofHours(1),
                1,
                "Too many new rooms from your address (--rooms-per-hour)");
        guesses = new Throttle(
                limits,
                limits.guessesPerMinute,
                Duration.ofMinutes(1),
                1,
                "Too many wrong room codes from your address (--guesses-per-minute)");
        uploads = new Throttle(
                limits,
                limits.uploadsPerMinute,
                Duration.ofMinutes(1),
                1,
                "Too many pattern files from your address (--uploads-per-minute)");
    }

    void countRequest(String address) {
        requests.spend(address, 1);
    }

    void countNewRoom(Context context) {
        newRooms.spend(callers.address(context), 1);
    }

    void countUpload(Context context) {
        uploads.spend(callers.address(context), 1);
    }

    /** Looks up the room that a route names. */
    <T> T withRoom(Context context, Function<String, T> lookup) {
        return withRoom(callers.address(context), context.pathParam("id"), lookup);
    }

    /** An address that has guessed too often is refused also when it is right, or it could guess on. */
    <T> T withRoom(String address, String code, Function<String, T> lookup) {
        guesses.requireSome(address);
        try {
            return lookup.apply(Tokens.roomId(code));
        } catch (RuntimeException e) {
            Refusal refusal = Failures.explain(e);
            guesses.spend(address, refusal.code() == Cause.NO_SUCH_ROOM ? 1 : 0);
            throw refusal;
        }
    }

    /** A JSON object; an empty body counts as an empty one. */
    Fields jsonBody(Context context) {
        String text = new String(body(context, Math.min(JSON_BODY_BYTES, limits.bodyBytes)), UTF_8);
        return json.readObject(text.isBlank() ? "{}" : text);
    }

    byte[] fileBody(Context context) {
        return body(context, limits.bodyBytes);
    }

    private static byte[] body(Context context, int maxBytes) {
        String tooLarge = "This body may have up to " + maxBytes + " bytes (--max-body-bytes)";
        Refusal.unless(context.req().getContentLengthLong() <= maxBytes, Cause.TOO_LARGE, tooLarge);
        try {
            InputStream in = context.req().getInputStream();
            byte[] body = in.readNBytes(maxBytes);
            Refusal.unless(in.read() < 0, Cause.TOO_LARGE, tooLarge);
            return body;
        } catch (IOException e) {
            throw new InvalidInputException("The body broke off before its end");
        }
    }
}
