package petri.http;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How the server is reached, with the flags that say so. */
public final class Network {
    @Option(names = "--host", description = "Address to listen on; 0.0.0.0 opens the server to the network.")
    public String host = "127.0.0.1";

    @Option(names = "--port", description = "Port to listen on; 0 picks a free one.")
    public int port = 7070;

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description = "Base of invite links, such as https://life.example.org.")
    public @Nullable URI publicUrl;

    @Option(
            names = "--allow-origin",
            split = ",",
            paramLabel = "ORIGIN",
            description = "Other sites whose pages may connect.")
    public List<String> allowedOrigins = new ArrayList<>();

    @Option(
            names = "--trusted-proxy",
            split = ",",
            paramLabel = "ADDRESS",
            description = "Proxies whose X-Forwarded-For counts.")
    public List<java.net.InetAddress> trustedProxies = new ArrayList<>();
}
