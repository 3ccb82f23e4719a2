package petri.http.api;

import static java.util.Objects.requireNonNull;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Optional;
import java.util.Set;
import petri.directory.RoomIds;
import petri.directory.RoomRegistry;
import petri.error.DamagedDataException;
import petri.http.request.AdminToken;
import petri.http.request.Paging;
import petri.http.request.PlayerHandles;
import petri.http.request.Replies;
import petri.http.request.RequestLimits;
import petri.journal.HostTokenStore;
import petri.journal.RoomStore;
import petri.ladder.Ladder;
import petri.moderation.Evidence;
import petri.moderation.Moderation;
import petri.moderation.Operator;
import petri.moderation.Report;
import petri.moderation.ReportDesk;
import petri.moderation.ReportStore;
import petri.protocol.Fields;
import petri.ruling.Ban;
import petri.ruling.RoomRuling;
import petri.ruling.Rulings;

/** The operator's routes, and the one by which players report to them. They exist only with an admin token. */
public final class AdminRoutes {
    private static final String OPERATOR = "petri.operator";
    private static final int LEADERS = 100;

    private final AdminToken token;
    private final PlayerHandles handles;
    private final RoomStore.Scope lobbyScope;
    private final Moderation moderation;
    private final ReportDesk reports;
    private final RoomRegistry rooms;
    private final RoomStore store;
    private final HostTokenStore hostTokens;
    private final Ladder ladder;
    private final RequestLimits requests;

    public AdminRoutes(
            AdminToken token,
            RoomStore.Scope lobbyScope,
            Moderation moderation,
            ReportDesk reports,
            RoomRegistry rooms,
            RoomStore store,
            HostTokenStore hostTokens,
            Ladder ladder,
            RequestLimits requests) {
        this.token = token;
        this.handles = token.handles();
        this.lobbyScope = lobbyScope;
        this.moderation = moderation;
        this.reports = reports;
        this.rooms = rooms;
        this.store = store;
        this.hostTokens = hostTokens;
        this.ladder = ladder;
        this.requests = requests;
    }

    /** Who asks, on any route under {@code /api/admin/}. */
    static Operator operator(Context context) {
        return requireNonNull(context.<Operator>attribute(OPERATOR));
    }

    public void addTo(RoutesConfig routes) {
        routes.post("/api/rooms/{id}/reports", this::report);
        routes.before("/api/admin/*", context -> context.attribute(OPERATOR, token.require(context)));
        routes.get("/api/admin/rooms", this::listRooms);
        routes.get("/api/admin/rooms/{id}/company", this::company);
        routes.put("/api/admin/rooms/{id}/ruling", this::rule);
        routes.get("/api/admin/leaders", this::listLeaders);
        routes.get("/api/admin/bans", context -> {
            Paging paging = Paging.of(context);
            Replies.json(context, moderation.bans(paging.text(), paging.offset(), paging.limit()));
        });
        routes.post("/api/admin/bans", this::ban);
        routes.delete("/api/admin/bans/{ban}", context -> {
            moderation.lift(operator(context), context.pathParam("ban"));
            context.status(HttpStatus.NO_CONTENT);
        });
        routes.get("/api/admin/reports", this::listReports);
        routes.delete("/api/admin/reports", context -> {
            reports.dismissUntil(operator(context), Replies.query(context).whole("until", 0, Fields.MAX_SAFE));
            context.status(HttpStatus.NO_CONTENT);
        });
        routes.delete("/api/admin/reports/{report}", context -> {
            reports.dismiss(operator(context), context.pathParam("report"));
            context.status(HttpStatus.NO_CONTENT);
        });
    }

    private void report(Context context) {
        Fields body = requests.jsonBody(context);
        String text = body.has("text") ? body.paragraphs("text", Report.MAX_CHARACTERS) : "";
        RoomStore.StoredRoom room = requests.withRoom(context, rooms::current);
        requests.countReport(context);
        reports.file(room, text);
        context.status(HttpStatus.NO_CONTENT);
    }

    private void listRooms(Context context) {
        Paging paging = Paging.of(context);
        RoomStore.Scope scope = Replies.query(context).flag("listed") ? lobbyScope : RoomStore.Scope.ALL;
        RoomStore.Listing found = store.list(scope, paging.text(), paging.offset(), paging.limit());
        Replies.json(
                context, new Admin.Rooms(found.rooms().stream().map(this::shown).toList(), found.total()));
    }

    private void company(Context context) {
        RoomStore.StoredRoom room = room(context);
        Replies.json(context, shown(reports.evidenceOf(room), room.id()));
    }

    private void rule(Context context) {
        Fields body = requests.jsonBody(context);
        RoomRuling ruling = new RoomRuling(body.optional("name", body::name), body.optional("listable", body::flag));
        moderation.rule(operator(context), room(context), ruling);
        context.status(HttpStatus.NO_CONTENT);
    }

    private void listLeaders(Context context) {
        Replies.json(
                context,
                new Admin.Leaders(ladder.leaders(LEADERS).stream()
                        .map(leader -> new Admin.Leader(
                                shown(new Evidence.Person(leader.name(), false, leader.keyHash()), Set.of()),
                                leader.rating().points()))
                        .toList()));
    }

    private void ban(Context context) {
        Fields body = requests.jsonBody(context);
        String name = body.name("name");
        Ban ban = body.has("player")
                ? moderation.banKey(operator(context), handles.keyHashOf(body.text("player")), name)
                : moderation.banName(operator(context), name);
        Replies.json(context.status(HttpStatus.CREATED), ban);
    }

    private void listReports(Context context) {
        Paging paging = Paging.of(context);
        ReportStore.Page page = reports.list(paging.offset(), paging.limit());
        Replies.json(
                context,
                new Admin.Reports(page.reports().stream().map(this::shown).toList(), page.total()));
    }

    /** The operator's wrong codes are no guesses. */
    private RoomStore.StoredRoom room(Context context) {
        return rooms.current(RoomIds.parse(context.pathParam("id")));
    }

    private Admin.Room shown(RoomStore.StoredRoom room) {
        Rulings rulings = moderation.rulings();
        return new Admin.Room(room.info(), rulings.of(room.id()), rulings.mayList(room.id()));
    }

    private Admin.Report shown(Report report) {
        return new Admin.Report(
                report.id(),
                report.reportedAt(),
                report.text(),
                report.room(),
                report.roomName(),
                report.moment(),
                report.thumbnail(),
                shown(report.evidence(), report.room()),
                roomNow(report.room()).orElse(null));
    }

    /** A damaged room must not hide the reports. */
    private Optional<Admin.Room> roomNow(String id) {
        try {
            return store.find(id).map(this::shown);
        } catch (DamagedDataException e) {
            return Optional.empty();
        }
    }

    private Admin.Company shown(Evidence evidence, String room) {
        Set<String> hosts = hostTokens.keepersOf(room);
        return new Admin.Company(
                evidence.people().stream().map(person -> shown(person, hosts)).toList(),
                evidence.chat().stream()
                        .map(line -> new Admin.Line(shown(line.speaker(), hosts), line.team(), line.text()))
                        .toList());
    }

    private Admin.Person shown(Evidence.Person person, Set<String> hosts) {
        Rulings rulings = moderation.rulings();
        String keyHash = person.keyHash();
        return new Admin.Person(
                person.name(),
                person.connected(),
                keyHash != null && hosts.contains(keyHash),
                keyHash == null ? null : handles.of(keyHash),
                rulings.bansKey(keyHash),
                rulings.bansName(person.name()));
    }
}
