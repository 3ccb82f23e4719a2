package petri.http;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import java.net.URI;
import petri.http.api.PictureRoutes;
import petri.http.config.NetworkConfig;
import petri.http.config.SiteConfig;
import petri.protocol.Json;

/** Fills in what the server knows of the one HTML file: where it is, whose it is, and what a link to it previews. */
final class PageHead {
    private static final String PRODUCT = "Petri";
    private static final String DESCRIPTION =
            "Seed patterns in your own colour and watch them collide live. No account needed.";

    private final NetworkConfig network;
    private final SiteConfig.Site site;
    private final String name;

    PageHead(NetworkConfig network, SiteConfig.Site site) {
        this.network = network;
        this.site = site;
        name = requireNonNullElse(site.name(), PRODUCT);
    }

    String ofAnyPage(String html) {
        return fill(
                html,
                name,
                meta("og:title", name + ": the Game of Life, together") + meta("og:description", DESCRIPTION));
    }

    String of(PageSubject subject, String html, Context context) {
        String tags = meta("og:title", subject.title()) + meta("og:description", subject.description());
        if (subject.picture() != null) {
            tags += meta("og:image", baseUrl(context) + subject.picture())
                    + meta("og:image:width", String.valueOf(PictureRoutes.WIDTH))
                    + meta("og:image:height", String.valueOf(PictureRoutes.HEIGHT))
                    + meta("og:image:alt", "The board of " + subject.title())
                    + "<meta name=\"twitter:card\" content=\"summary_large_image\" />";
        }
        return fill(
                subject.mode() == null ? html : html.replace("<html ", "<html data-mode=\"" + subject.mode() + "\" "),
                subject.title() + " · " + name,
                tags);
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
