package petri.http.request;

import io.javalin.http.Context;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.http.config.NetworkConfig;

/** Who a request is from: its address, and the site whose page sent it. */
public final class Callers {
    private static final int IPV6_NETWORK_GROUPS = 4;
    private static final String BEARER = "Bearer ";

    private final NetworkConfig network;

    public Callers(NetworkConfig network) {
        this.network = network;
    }

    /** The nearest address that is no trusted proxy. One IPv6 network counts as one address, since its holder has them all. */
    public String address(Context context) {
        List<String> forwarded = Collections.list(context.req().getHeaders("X-Forwarded-For")).stream()
                .flatMap(header -> Arrays.stream(header.split(",", -1)))
                .toList();
        InetAddress address = literal(context.req().getRemoteAddr()).orElse(InetAddress.getLoopbackAddress());
        for (int i = forwarded.size() - 1; i >= 0 && network.isTrustedProxy(address); i--) {
            Optional<InetAddress> before = literal(withoutPort(forwarded.get(i).strip()));
            if (before.isEmpty()) {
                break;
            }
            address = before.get();
        }
        return address instanceof Inet6Address ? networkOf(address) : address.getHostAddress();
    }

    /** Whether a request comes from the server's own machine, and not through a proxy on it. */
    public static boolean isOnThisMachine(Context context) {
        String remote = context.req().getRemoteAddr();
        return context.header("X-Forwarded-For") == null
                && (remote.equals(context.req().getLocalAddr())
                        || literal(remote)
                                .filter(InetAddress::isLoopbackAddress)
                                .isPresent());
    }

    /** The token in a request's Authorization header. */
    public static Optional<String> bearer(Context context) {
        return Optional.ofNullable(context.header("Authorization"))
                .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                .map(header -> header.substring(BEARER.length()));
    }

    /** Refuses a request from another site's page. Programs send no Origin. */
    public void requireOwnOrigin(Context context) {
        String origin = context.header("Origin");
        if (origin == null) {
            return;
        }
        URI own = network.publicUrl();
        boolean allowed = origin.replaceFirst("^https?://", "").equalsIgnoreCase(context.header("Host"))
                || (own != null && origin.equalsIgnoreCase(own.getScheme() + "://" + own.getAuthority()))
                || network.allowedOrigins().stream()
                        .anyMatch(other -> other.replaceAll("/+$", "").equalsIgnoreCase(origin));
        Refusal.unless(allowed, ErrorCode.FORBIDDEN, "Pages of other sites may not use this server (--allow-origin)");
    }

    /** As a proxy's or a firewall's rules write it, since the operator reads it in the log. */
    private static String networkOf(InetAddress ipv6) {
        List<String> groups = List.of(ipv6.getHostAddress().split(":", -1));
        return String.join(":", groups.subList(0, IPV6_NETWORK_GROUPS)) + "::/64";
    }

    /** Some proxies write {@code 192.0.2.1:4711} or {@code [2001:db8::1]:4711}. */
    private static String withoutPort(String text) {
        return text.replaceFirst("^([^:]*|\\[.*]):\\d{1,5}$", "$1");
    }

    /** Only numeric forms, so that a header can never cause a name lookup. */
    private static Optional<InetAddress> literal(String text) {
        String bare = text.replaceAll("[\\[\\]]|%.*", "");
        try {
            if (bare.matches("((25[0-5]|2[0-4]\\d|1?\\d?\\d)(\\.(?!$)|$)){4}")) {
                return Optional.of(InetAddress.getByName(bare));
            }
            return bare.contains(":") ? Optional.of(InetAddress.getByName("[" + bare + "]")) : Optional.empty();
        } catch (UnknownHostException e) {
            return Optional.empty();
        }
    }
}
