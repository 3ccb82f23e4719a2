package petri.cli;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.http.config.AddressRange;
import petri.http.config.NetworkConfig;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The flags that say how the server is reached. */
final class NetworkOptions {
    @Option(names = "--host", description = "Address to listen on; 0.0.0.0 opens the server to the network.")
    private String host = "127.0.0.1";

    @Option(names = "--port", description = "Port to listen on; 0 picks a free one.")
    private int port = 7070;

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description =
                    "Base of invite links, such as https://example.org/life. Everything is served under its path.")
    private @Nullable URI publicUrl;

    @Option(
            names = "--allow-origin",
            split = ",",
            paramLabel = "ORIGIN",
            description = "Other sites whose pages may connect.")
    private List<String> allowedOrigins = new ArrayList<>();

    @Option(
            names = "--trusted-proxy",
            split = ",",
            paramLabel = "ADDRESS",
            converter = RangeConverter.class,
            description = "Proxies whose X-Forwarded-For counts: addresses, or ranges such as 10.0.0.0/8.")
    private List<AddressRange> trustedProxies = new ArrayList<>();

    NetworkConfig config() {
        return new NetworkConfig(host, port, publicUrl, allowedOrigins, trustedProxies);
    }

    static final class RangeConverter implements CommandLine.ITypeConverter<AddressRange> {
        @Override
        public AddressRange convert(String text) {
            try {
                return AddressRange.parse(text);
            } catch (InvalidInputException e) {
                throw new CommandLine.TypeConversionException(e.reason());
            }
        }
    }
}
