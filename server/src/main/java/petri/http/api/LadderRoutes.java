package petri.http.api;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.function.Supplier;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.http.request.Replies;
import petri.http.request.RequestLimits;
import petri.ladder.Ladder;
import petri.ladder.MatchStore;
import petri.ladder.Matchmaker;
import petri.ruling.Rulings;
import petri.runtime.Tokens;

/** Quick matches, records and the replays of finished matches. A key is a secret, so it comes in a body and never in a URL. */
public final class LadderRoutes {
    private final Matchmaker matchmaker;
    private final Ladder ladder;
    private final Supplier<Rulings> rulings;
    private final RequestLimits requests;

    public LadderRoutes(Matchmaker matchmaker, Ladder ladder, Supplier<Rulings> rulings, RequestLimits requests) {
        this.matchmaker = matchmaker;
        this.ladder = ladder;
        this.rulings = rulings;
        this.requests = requests;
    }

    public void addTo(RoutesConfig routes) {
        routes.post("/api/quick-match", this::ask);
        routes.delete("/api/quick-match", context -> {
            matchmaker.withdraw(keyHash(context));
            context.status(HttpStatus.NO_CONTENT);
        });
        routes.get("/api/ladder", context -> Replies.json(context, ladder.overview()));
        routes.post("/api/record", context -> Replies.json(context, ladder.recordOf(keyHash(context))));
        routes.get("/api/matches/{id}/{number}", context -> Replies.json(context, replayIn(context)));
    }

    /** The one that a route's path names. That holds a room's code, so a wrong one counts as a guess. */
    public MatchStore.Replayable replayIn(Context context) {
        String number = context.pathParam("number");
        Refusal.unless(number.matches("\\d{1,9}"), ErrorCode.NOT_FOUND, "A match's number is a whole number");
        return requests.withRoom(context, room -> ladder.replay(room, Integer.parseInt(number)));
    }

    private void ask(Context context) {
        String keyHash = keyHash(context);
        rulings.get().requireKeyAllowed(keyHash);
        Matchmaker.Offer offer = matchmaker.ask(keyHash, () -> requests.countNewRoom(context));
        // The code was given, so others' wrong guesses from this address must not keep its owner out.
        requests.notePresence(requests.address(context), offer.room().id());
        Replies.json(context, offer);
    }

    private String keyHash(Context context) {
        return Tokens.hash(requests.jsonBody(context).key("key"));
    }
}
