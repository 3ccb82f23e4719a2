package petri.http;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;
import petri.http.config.NetworkConfig;
import petri.http.config.SiteConfig;

/**
 * What the server says of itself.
 *
 * @param inviteUrl a base for links that works from another machine
 * @param inviteChoices that and the others that might, if the server listens on every interface
 * @param openCommand the command that gives such a base, if there is none
 */
public record ServerInfo(
        String version,
        @Nullable String inviteUrl,
        List<InviteChoice> inviteChoices,
        @Nullable String openCommand,
        SiteConfig.Site site) {
    public record InviteChoice(String url, String adapter) {}

    /** {@code openCommand} starts this server again on every interface. */
    static ServerInfo of(
            NetworkConfig network,
            SiteConfig.Site site,
            InetAddress bound,
            int port,
            String version,
            String openCommand) {
        if (network.publicUrl() != null) {
            return new ServerInfo(version, network.publicUrl().toString().replaceAll("/+$", ""), List.of(), null, site);
        }
        if (bound.isLoopbackAddress()) {
            return new ServerInfo(version, null, List.of(), openCommand, site);
        }
        if (!bound.isAnyLocalAddress()) {
            return new ServerInfo(version, url(bound, port), List.of(), null, site);
        }
        List<InviteChoice> choices = LanAddress.all().stream()
                .map(own -> new InviteChoice(url(own.address(), port), own.adapter()))
                .toList();
        return new ServerInfo(version, choices.isEmpty() ? null : choices.get(0).url(), choices, null, site);
    }

    /** A visitor has found an address that works, and need not learn of the machine's other networks. */
    ServerInfo forVisitor() {
        return new ServerInfo(version, inviteUrl, List.of(), openCommand, site);
    }

    static String url(InetAddress address, int port) {
        return "http://"
                + (address instanceof Inet4Address ? address.getHostAddress() : "[" + address.getHostAddress() + "]")
                + ":" + port;
    }
}
