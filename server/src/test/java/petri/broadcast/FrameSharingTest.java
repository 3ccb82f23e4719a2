package petri.broadcast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import petri.game.Moment;
import petri.life.Board;
import petri.life.Rect;
import petri.life.Soups;
import petri.life.TileCells;
import petri.life.TilePosition;
import petri.life.World;
import petri.protocol.FrameFormat;
import petri.protocol.FrameHeader;
import petri.protocol.TileView;

class FrameSharingTest {
    @Test
    void overlappingViewsShareEachEncodedTile() {
        Board board = Soups.soup(World.torus(256, 256), 2, 1);
        List<TilePosition> encoded = new ArrayList<>();
        FrameFormat counting = new FrameFormat() {
            @Override
            public byte[] part(TilePosition tile, TileCells before, TileCells after) {
                encoded.add(tile);
                return BINARY.part(tile, before, after);
            }

            @Override
            public byte[] join(FrameHeader header, List<byte[]> parts) {
                return BINARY.join(header, parts);
            }
        };
        FrameSource frames = new FrameSource(board, 0, Moment.START, Integer.MAX_VALUE);
        board.step();
        frames.advance(new Moment(1, 0), diff -> {
            for (int i = 0; i < 100; i++) {
                diff.encode(counting, TileView.covering(board.world(), new Rect(7 * i, 11 * i, 200, 120)));
            }
        });
        assertThat(encoded).hasSize(board.tileCount()).doesNotHaveDuplicates();
    }
}
