package petri.http.request;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import petri.protocol.Fields;

/** Which part of a list a request asks for: {@code ?q=TEXT&offset=0&limit=24}. */
public record Paging(String text, int offset, int limit) {
    private static final int USUAL_LIMIT = 24;
    private static final int MOST_LIMIT = 100;

    public static Paging of(Context context) {
        Fields query = Replies.query(context);
        return new Paging(
                requireNonNullElse(context.queryParam("q"), ""),
                query.integer("offset", 0, Integer.MAX_VALUE, 0),
                query.integer("limit", 1, MOST_LIMIT, USUAL_LIMIT));
    }
}
