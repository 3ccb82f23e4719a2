package petri.cli;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import petri.http.config.SiteConfig;
import petri.ruling.ListingPolicy;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** The flags by which a community makes the server its own. */
final class SiteOptions {
    @Option(names = "--server-name", paramLabel = "NAME", description = "The name on the pages and in links' previews.")
    private @Nullable String name;

    @Option(
            names = "--rules-url",
            paramLabel = "URL",
            description = "A link to the server's rules, or a mailto: for contact.")
    private @Nullable URI rulesUrl;

    @Option(
            names = "--listing",
            paramLabel = "anyone|approved",
            description =
                    "Who may list a room in the lobby: anyone, or only a host whose room the operator has approved.")
    private ListingPolicy listing = ListingPolicy.ANYONE;

    @Option(
            names = "--embed-origin",
            split = ",",
            paramLabel = "ORIGIN",
            description = "Sites that may show a room in an iframe; * is every site.")
    private List<String> embedOrigins = new ArrayList<>();

    @Option(
            names = "--admin-token",
            paramLabel = "TOKEN",
            showDefaultValue = Visibility.NEVER,
            description = "Opens the operator's page, /admin, and lets players report rooms.")
    private @Nullable String adminToken;

    SiteConfig config() {
        return new SiteConfig(name, rulesUrl, listing, embedOrigins, adminToken);
    }
}
