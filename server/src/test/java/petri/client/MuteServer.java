package petri.client;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Scanner;
import petri.Api;

/** Takes one WebSocket, and sends nothing but the pongs that it is told to. A real server would hide the pings. */
final class MuteServer implements AutoCloseable {
    private static final String HANDSHAKE_SALT = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    private static final byte PING = (byte) 0x89;
    private static final byte PONG = (byte) 0x8A;
    /** Two of header, and four of mask. */
    private static final int PING_BYTES = 6;

    private final ServerSocket listener = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"));
    private Socket client = new Socket();

    MuteServer() throws IOException {
        listener.setSoTimeout((int) Api.PATIENCE.toMillis());
    }

    String link() {
        return "http://127.0.0.1:" + listener.getLocalPort() + "/r/k7m29qxd";
    }

    void accept() throws IOException, NoSuchAlgorithmException {
        client = listener.accept();
        client.setSoTimeout((int) Api.PATIENCE.plusMinutes(1).toMillis());
        String request = new Scanner(client.getInputStream(), US_ASCII)
                .useDelimiter("\r\n\r\n")
                .next();
        String key = request.replaceFirst("(?is).*Sec-WebSocket-Key: (\\S+).*", "$1");
        byte[] digest = MessageDigest.getInstance("SHA-1").digest((key + HANDSHAKE_SALT).getBytes(US_ASCII));
        String answer = "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                + "Sec-WebSocket-Accept: " + Base64.getEncoder().encodeToString(digest) + "\r\n\r\n";
        client.getOutputStream().write(answer.getBytes(US_ASCII));
    }

    void answerPing() throws IOException {
        assertThat(client.getInputStream().readNBytes(PING_BYTES)).startsWith(PING);
        client.getOutputStream().write(new byte[] {PONG, 0});
    }

    @Override
    public void close() throws IOException {
        try (listener) {
            client.close();
        }
    }
}
