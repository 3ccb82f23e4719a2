package petri.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import petri.game.Moment;
import petri.life.Board;
import petri.life.Rect;
import petri.life.Soups;
import petri.life.Tile;
import petri.life.TileCells;
import petri.life.World;

class FrameSharingTest {
    @Test
    void overlappingViewsShareEachEncodedTile() {
        Board board = Soups.soup(World.torus(256, 256), 2, 1);
        List<Tile> encoded = new ArrayList<>();
        FrameFormat counting = new FrameFormat() {
            @Override
            public byte[] part(Tile tile, TileCells before) {
                encoded.add(tile);
                return BINARY.part(tile, before);
            }

            @Override
            public byte[] join(FrameHeader header, List<byte[]> parts) {
                return BINARY.join(header, parts);
            }
        };
        Frame diff = Frame.diff(board, 1, Moment.START, Integer.MAX_VALUE);
        for (int i = 0; i < 100; i++) {
            diff.encode(counting, Window.covering(board.world(), new Rect(7 * i, 11 * i, 200, 120)));
        }
        assertThat(encoded).containsExactlyInAnyOrderElementsOf(board.tiles());
    }
}
