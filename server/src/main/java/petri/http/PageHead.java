package petri.http;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import java.net.URI;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import petri.http.api.PictureRoutes;
import petri.http.config.NetworkConfig;
import petri.http.config.SiteConfig;
import petri.protocol.Json;
import petri.protocol.RoomInfo;

/** Fills in what the server knows of the one HTML file: where it is, whose it is, and what a link to it previews. */
final class PageHead {
    private static final String PRODUCT = "Petri";

    private final NetworkConfig network;
    private final SiteConfig.Site site;
    private final String name;

    PageHead(NetworkConfig network, SiteConfig.Site site) {
        this.network = network;
        this.site = site;
        name = requireNonNullElse(site.name(), PRODUCT);
    }

    String ofAnyPage(String html) {
        return fill(html, name, meta("og:title", name + ": the Game of Life, together"));
    }

    /** The page is told the room's mode, so that it downloads the code of no other. */
    String ofRoom(String html, RoomInfo room, Context context) {
        Optional<String> generation = parameter(context, "generation", "\\d{1,15}");
        String board = room.width() == null ? "an endless plane" : "a " + room.width() + "×" + room.height() + " board";
        String tags = meta("og:title", room.name())
                + meta(
                        "og:description",
                        generation
                                        .map(number -> "Generation " + number + " of ")
                                        .orElse("Play or watch ") + room.rule() + " on " + board + ".")
                + meta(
                        "og:image",
                        baseUrl(context) + "/api/rooms/" + room.id() + "/picture.png"
                                + pictureQuery(context, generation))
                + meta("og:image:width", String.valueOf(PictureRoutes.WIDTH))
                + meta("og:image:height", String.valueOf(PictureRoutes.HEIGHT))
                + meta("og:image:alt", "The board of " + room.name())
                + "<meta name=\"twitter:card\" content=\"summary_large_image\" />";
        return fill(
                html.replace("<html ", "<html data-mode=\"" + room.mode() + "\" "), room.name() + " · " + name, tags);
    }

    /** Users' text goes in with the last replacement, so that none can be taken for a place to fill. */
    private String fill(String html, String title, String tags) {
        return html.replace("<base href=\"/", "<base href=\"" + network.basePath() + "/")
                .replace(
                        "<title>" + PRODUCT + "</title>",
                        "<title>" + escaped(title) + "</title>" + meta("petri:site", Json.write(site))
                                + meta("og:site_name", name) + meta("og:type", "website") + tags);
    }

    private String baseUrl(Context context) {
        URI url = network.publicUrl();
        return (url != null ? url.getScheme() + "://" + url.getRawAuthority() : "http://" + context.host())
                + network.basePath();
    }

    /** The link's moment and view. As on the page, what makes no sense is ignored. */
    private static String pictureQuery(Context context, Optional<String> generation) {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        generation.ifPresent(number -> {
            query.add("generation=" + number);
            parameter(context, "edit", "\\d{1,15}").ifPresent(edit -> query.add("edit=" + edit));
        });
        long[] view = Stream.of("x", "y", "width", "height")
                .flatMap(field -> parameter(context, field, "-?\\d{1,9}(\\.\\d{1,9})?").stream())
                .mapToLong(number -> Math.round(Double.parseDouble(number)))
                .toArray();
        if (view.length == 4 && view[2] > 0 && view[3] > 0) {
            query.add("x=" + view[0] + "&y=" + view[1] + "&width=" + view[2] + "&height=" + view[3]);
        }
        return query.toString();
    }

    private static Optional<String> parameter(Context context, String field, String form) {
        return Optional.ofNullable(context.queryParam(field)).filter(value -> value.matches(form));
    }

    private static String meta(String property, String content) {
        return "<meta property=\"" + property + "\" content=\"" + escaped(content) + "\" />";
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
