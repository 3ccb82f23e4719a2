package petri.http.api;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import petri.classroom.ClassStore;
import petri.classroom.Classes;
import petri.directory.RoomIds;
import petri.http.request.Paging;
import petri.http.request.Replies;

/** The operator's routes for classes. {@link AdminRoutes} guards them, as it does all under {@code /api/admin/}. */
public final class AdminClassRoutes {
    private final Classes classes;

    public AdminClassRoutes(Classes classes) {
        this.classes = classes;
    }

    public void addTo(RoutesConfig routes) {
        routes.get("/api/admin/classes", context -> {
            Paging paging = Paging.of(context);
            Replies.json(context, classes.list(paging.text(), paging.offset(), paging.limit()));
        });
        routes.delete("/api/admin/classes/{code}", this::delete);
    }

    private void delete(Context context) {
        ClassStore.Nameplate found = classes.nameplate(RoomIds.parse(context.pathParam("code")));
        classes.delete(found.code());
        AdminRoutes.operator(context).did("deleted class " + found.code(), found.title());
        context.status(HttpStatus.NO_CONTENT);
    }
}
