package petri.http.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.math.BigInteger;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.protocol.Fields;
import petri.protocol.Json;

/** Reads a request's query, and writes JSON answers and problems. */
public final class Replies {
    private record Problem(String title, int status, String detail, ErrorCode code) {}

    private Replies() {}

    /** The query as fields, so that it is checked as JSON is. Digits become a number, and true or false a flag. */
    public static Fields query(Context context) {
        ObjectNode object = Json.MAPPER.createObjectNode();
        context.queryParamMap().forEach((name, values) -> {
            String value = values.isEmpty() ? "" : values.get(0);
            if (value.matches("-?\\d{1,20}")) {
                object.put(name, new BigInteger(value));
            } else if (value.matches("true|false")) {
                object.put(name, Boolean.parseBoolean(value));
            } else {
                object.put(name, value);
            }
        });
        return new Fields(object);
    }

    public static void json(Context context, Object value) {
        context.contentType("application/json").result(Json.write(value).getBytes(UTF_8));
    }

    public static void problem(Context context, Refusal refusal) {
        problem(context, status(refusal.code()), refusal);
    }

    public static void problem(Context context, HttpStatus status, Refusal refusal) {
        context.res().setHeader("Content-Disposition", null);
        if (status == HttpStatus.UNAUTHORIZED) {
            context.header("WWW-Authenticate", "Bearer");
        }
        json(
                context.status(status),
                new Problem(status.getMessage(), status.getCode(), refusal.reason(), refusal.code()));
        context.contentType("application/problem+json");
    }

    public static HttpStatus status(ErrorCode cause) {
        return switch (cause) {
            case NO_SUCH_ROOM, NOT_FOUND -> HttpStatus.NOT_FOUND;
            case PRUNED -> HttpStatus.GONE;
            case BAD_TOKEN -> HttpStatus.UNAUTHORIZED;
            case FORBIDDEN, BANNED, NAME_BANNED, BAD_HOST_TOKEN, ROOM_CLOSED, REMOVED -> HttpStatus.FORBIDDEN;
            case WRONG_PHASE -> HttpStatus.CONFLICT;
            case TOO_LARGE, VIEW_TOO_LARGE, BOARD_FULL -> HttpStatus.CONTENT_TOO_LARGE;
            case RATE_LIMITED -> HttpStatus.TOO_MANY_REQUESTS;
            case ROOM_DAMAGED -> HttpStatus.INTERNAL_SERVER_ERROR;
            case BUSY, SERVER_FULL, STORAGE_FAILED, RESTARTING -> HttpStatus.SERVICE_UNAVAILABLE;
            default -> HttpStatus.BAD_REQUEST;
        };
    }
}
