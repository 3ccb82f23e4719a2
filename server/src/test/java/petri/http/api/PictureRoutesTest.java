package petri.http.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import petri.Api;
import petri.Script;
import petri.SharedServer;
import petri.life.PlainBoard;
import petri.picture.GifTest;

class PictureRoutesTest extends SharedServer {
    private static final int DEAD = 0xFF0B1618;
    private static final int BLUE = 0xFF49B0FC;
    private static final int ORANGE = 0xFFFC9D40;
    private static final String GLIDER = "'cells':[[1,0],[2,1],[0,2],[1,2],[2,2]]";

    @Test
    void eachFrameIsTheBoardOfItsGenerationInItsColours() throws IOException {
        Api.Made room = server.create("{'width':16,'height':16}");
        Script ada = server.script(room);
        Script bob = server.script(room);
        bob.act("place", "'cells':[[10,3],[11,3],[10,4],[11,4]]");
        ada.act("place", GLIDER);
        List<Map<PlainBoard.At, Integer>> boards = new ArrayList<>();
        for (int frame = 0; frame < 4; frame++) {
            boards.add(ada.board());
            ada.act("step", "'generations':3");
        }

        // The rectangle begins across the seam, and is larger than the board.
        List<BufferedImage> frames = gif(room, "generation=0&count=4&stride=3&size=16&x=-2&y=0&width=99&height=99");
        assertThat(frames).hasSize(4);
        for (int frame = 0; frame < 4; frame++) {
            for (int cell = 0; cell < 16 * 16; cell++) {
                int colour = boards.get(frame).getOrDefault(new PlainBoard.At(cell % 16, cell / 16), 0);
                assertThat(frames.get(frame).getRGB((cell + 2) % 16, cell / 16))
                        .isEqualTo(List.of(DEAD, BLUE, ORANGE).get(colour));
            }
        }
        assertThat(gif(room, "")).as("It ends at the present").hasSize(13);
    }

    @Test
    void aPlanesAnimationHoldsAShipFromStartToEnd() throws IOException {
        Api.Made room = server.create("{'topology':'plane'}");
        Script player = server.script(room);
        player.act("place", GLIDER);
        player.act("step", "'generations':400");
        assertThat(gif(room, "generation=0&count=5&stride=100&size=111"))
                .hasSize(5)
                .allSatisfy(frame ->
                        assertThat(pixels(frame).filter(pixel -> pixel == BLUE)).hasSize(5));
    }

    @Test
    void aPictureShowsItsMomentAndALoneGliderOnALargeBoard() throws IOException {
        Api.Made room = server.create("{'width':4096,'height':4096,'topology':'walled'}");
        server.script(room).act("place", GLIDER);
        assertThat(pixels(picture(room, "")).filter(pixel -> pixel == BLUE).count())
                .isGreaterThan(1000);
        assertThat(pixels(picture(room, "x=0&y=0&width=4096&height=4096")).anyMatch(pixel -> pixel == BLUE))
                .isTrue();
        assertThat(pixels(picture(room, "generation=0&edit=0")).anyMatch(pixel -> pixel == BLUE))
                .isFalse();
        assertThat(server.get(room.path() + "/picture.png?x=-9&y=0&width=4&height=4")
                        .body())
                .contains("off the board");
    }

    @Test
    void neitherShowsAPlan() {
        Api.Made room = server.create("{'mode':'match','planSeconds':3600}");
        Script first = server.script(room);
        Stream.of(first, server.script(room)).forEach(player -> player.act("ready"));
        List<byte[]> before = List.of(bytes(room, "/picture.png"), bytes(room, "/animation.gif"));
        JsonNode home = first.latest(
                        "match", match -> match.get("phase").asText().equals("planning"))
                .findValue("homes")
                .elements()
                .next();
        first.act("toggle", "'x':" + home.get("x") + ",'y':" + home.get("y"));
        assertThat(List.of(bytes(room, "/picture.png"), bytes(room, "/animation.gif")))
                .containsExactlyElementsOf(before);
    }

    @Test
    void whatIsTooMuchIsRefusedWithWhatWouldFit() throws IOException {
        Api.Made room = server.create("{'width':1000,'height':1000,'rule':'B1357/S1357'}");
        Script player = server.script(room);
        player.act("scatter", "'percent':50");
        player.act("step", "'generations':100");
        assertThat(server.get(room.path() + "/animation.gif?size=1000").body())
                .contains("too_large", "can have 80 frames");
        assertThat(server.get(room.path() + "/animation.gif?size=1000&count=80").body())
                .contains("too_large", "8 MiB");
        assertThat(server.get(room.path() + "/animation.gif?count=301").status())
                .isEqualTo(400);
        assertThat(server.get(room.path() + "/animation.gif?generation=101").status())
                .isEqualTo(404);

        player.act("step", "'generations':50");
        assertThat(server.get(room.path() + "/animation.gif?count=150&size=16").body())
                .contains("too_large", "so many cells");
        assertThat(gif(room, "count=150&size=16&x=0&y=0&width=16&height=16")).hasSize(150);
    }

    private List<BufferedImage> gif(Api.Made room, String query) throws IOException {
        return GifTest.framesOf(bytes(room, "/animation.gif?" + query));
    }

    private BufferedImage picture(Api.Made room, String query) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(bytes(room, "/picture.png?" + query)));
    }

    private byte[] bytes(Api.Made room, String route) {
        HttpResponse<byte[]> response = server.exchange("GET", room.path() + route, new byte[0]);
        assertThat(response.statusCode())
                .as(() -> new String(response.body(), UTF_8))
                .isEqualTo(200);
        return response.body();
    }

    private static IntStream pixels(BufferedImage image) {
        return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()));
    }
}
