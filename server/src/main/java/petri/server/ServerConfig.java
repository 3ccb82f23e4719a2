package petri.server;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.game.settings.Settings;
import petri.http.config.NetworkConfig;
import petri.http.config.SiteConfig;
import petri.limits.Limits;
import petri.store.ServiceUrl;
import petri.store.sqlite.DataFolder;

/**
 * All that a server is started with.
 *
 * @param data where the rooms are kept, unless there is a {@code database}
 * @param redis with a database, makes this server a node of a cluster
 * @param quickMatch what the rooms of quick matches are made with
 * @param openCommand starts this server again on every interface
 */
public record ServerConfig(
        NetworkConfig network,
        SiteConfig site,
        DataFolder data,
        @Nullable ServiceUrl database,
        @Nullable ServiceUrl redis,
        Duration lease,
        Limits limits,
        Settings quickMatch,
        String version,
        String openCommand) {
    public ServerConfig {
        if (redis != null && database == null) {
            throw new InvalidInputException(
                    "--redis needs --database: the nodes of a cluster share their rooms in PostgreSQL");
        }
    }
}
