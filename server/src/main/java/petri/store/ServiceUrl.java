package petri.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;

/** Where PostgreSQL or Redis is. Neither its text nor any error about it shows the password. */
public record ServiceUrl(
        String scheme,
        String host,
        int port,
        @Nullable String user,
        @Nullable String password,
        String path,
        @Nullable String query) {

    public static ServiceUrl postgres(String text) {
        return parse(text, "postgres(ql)?", 5432, "--database must be like postgres://USER@HOST:PORT/DB")
                .orPasswordFrom("PETRI_DATABASE_PASSWORD")
                .orPasswordFrom("PGPASSWORD");
    }

    public static ServiceUrl redis(String text) {
        return parse(text, "rediss?", 6379, "--redis must be like redis://HOST:PORT")
                .orPasswordFrom("PETRI_REDIS_PASSWORD");
    }

    /** Without the query too, which may hold a password. */
    @Override
    public String toString() {
        return scheme + "://" + host + ":" + port + path;
    }

    private static ServiceUrl parse(String text, String schemes, int usualPort, String usage) {
        try {
            URI uri = new URI(text);
            // Unlike getHost, this takes the underscores that containers' names may have.
            Matcher authority = java.util.regex.Pattern.compile(
                            "(?:([^:@]+)?(?::([^@]*))?@)?([\\w.-]+|\\[[\\w:.]+])(?::(\\d{1,5}))?")
                    .matcher(requireNonNullElse(uri.getRawAuthority(), ""));
            if (!String.valueOf(uri.getScheme()).matches(schemes)
                    || !authority.matches()
                    || uri.getRawPath().contains("@")
                    || requireNonNullElse(uri.getRawQuery(), "").contains("@")
                    || uri.getRawFragment() != null) {
                throw new URISyntaxException("", usage);
            }
            return new ServiceUrl(
                    uri.getScheme(),
                    authority.group(3),
                    authority.group(4) == null ? usualPort : Integer.parseInt(authority.group(4)),
                    decode(authority.group(1)),
                    decode(authority.group(2)),
                    uri.getRawPath(),
                    uri.getRawQuery());
        } catch (URISyntaxException e) {
            throw new InvalidInputException(usage + ", with any special characters percent-encoded");
        }
    }

    private static @Nullable String decode(@Nullable String part) {
        return part == null ? null : URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
    }

    private ServiceUrl orPasswordFrom(String variable) {
        String found = System.getenv(variable);
        return password != null || found == null || found.isEmpty()
                ? this
                : new ServiceUrl(scheme, host, port, user, found, path, query);
    }
}
