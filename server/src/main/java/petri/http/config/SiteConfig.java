package petri.http.config;

import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.journal.RoomStore;
import petri.protocol.Fields;
import petri.ruling.ListingPolicy;

/**
 * How a community has made the server its own.
 *
 * @param rulesUrl of its rules, or of whom to contact
 * @param embedOrigins the sites whose pages may frame a room's embed
 * @param adminToken without one there is no operator's page, and nobody to report to
 */
public record SiteConfig(
        @Nullable String name,
        @Nullable URI rulesUrl,
        ListingPolicy listing,
        List<String> embedOrigins,
        @Nullable String adminToken) {
    public static final SiteConfig DEFAULT = new SiteConfig(null, null, ListingPolicy.ANYONE, List.of(), null);

    /** What a page must know of it. */
    public record Site(
            @Nullable String name,
            @Nullable String rulesUrl,
            ListingPolicy listing,
            List<String> embedOrigins,
            boolean reports) {}

    public SiteConfig {
        embedOrigins = embedOrigins.stream()
                .map(origin -> origin.strip().replaceFirst("/$", ""))
                .toList();
        if (name != null && !Fields.isLine(name, Fields.MAX_NAME_CHARACTERS)) {
            throw new InvalidInputException(
                    "--server-name must be 1 to " + Fields.MAX_NAME_CHARACTERS + " characters of printable text");
        }
        if (rulesUrl != null && !rulesUrl.toString().matches("(?i)(https?://|mailto:).+")) {
            throw new InvalidInputException("--rules-url must begin with https://, http:// or mailto:");
        }
        for (String origin : embedOrigins) {
            if (!origin.matches("\\*|https?://(\\*\\.)?[A-Za-z0-9.-]+(:(\\d{1,5}|\\*))?")) {
                throw new InvalidInputException(
                        "--embed-origin " + InvalidInputException.quote(origin)
                                + " must be like https://blog.example.org or https://*.example.org, with no path, or * for every site");
            }
        }
        if (adminToken != null && !adminToken.matches("[!-~]{16,256}")) {
            throw new InvalidInputException(
                    "--admin-token must be 16 to 256 ASCII characters without spaces, such as `openssl rand -hex 24` prints");
        }
    }

    public Site site() {
        return new Site(
                name, rulesUrl == null ? null : rulesUrl.toASCIIString(), listing, embedOrigins, adminToken != null);
    }

    /** The rooms that the lobby shows. */
    public RoomStore.Scope lobbyScope() {
        return listing == ListingPolicy.ANYONE ? RoomStore.Scope.LISTED : RoomStore.Scope.APPROVED;
    }

    /** Without the token, which must never reach a log. */
    @Override
    public String toString() {
        return site().toString();
    }
}
