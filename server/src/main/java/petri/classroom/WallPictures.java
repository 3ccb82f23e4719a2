package petri.classroom;

import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import petri.error.DamagedDataException;
import petri.journal.RoomStore;
import petri.life.Overview;

/** The pictures of one class's wall. Each is made from its room's stored thumbnail, once for each time that the room writes. */
final class WallPictures {
    /** A pupil's board with more live blocks than this goes without its colours, which would cost more than its bits. */
    private static final int MOST_COLOURED_BLOCKS = 300;

    private record Made(ClassBoard of, Optional<WallPicture> picture) {}

    private final RoomStore rooms;
    private Map<String, Made> byRoom = Map.of();

    WallPictures(RoomStore rooms) {
        this.rooms = rooms;
    }

    List<WallPicture> of(List<ClassBoard> boards) {
        Map<String, Made> current = new LinkedHashMap<>();
        for (ClassBoard board : boards) {
            Made known = byRoom.get(board.room());
            current.put(board.room(), known != null && known.of().equals(board) ? known : new Made(board, read(board)));
        }
        byRoom = current;
        return current.values().stream()
                .flatMap(made -> made.picture().stream())
                .toList();
    }

    /** One damaged board must not take the wall down. Opening it tells the cause. */
    private Optional<WallPicture> read(ClassBoard board) {
        try {
            return rooms.thumbnail(board.room()).map(overview -> pack(board, overview));
        } catch (DamagedDataException e) {
            return Optional.empty();
        }
    }

    private static WallPicture pack(ClassBoard board, Overview overview) {
        byte[] blocks = Base64.getDecoder().decode(overview.blocks());
        byte[] bits = new byte[(blocks.length + Byte.SIZE - 1) / Byte.SIZE];
        StringBuilder colours = new StringBuilder();
        for (int i = 0; i < blocks.length; i++) {
            if (blocks[i] != 0) {
                bits[i / Byte.SIZE] |= (byte) (1 << i % Byte.SIZE);
                colours.append(blocks[i] & 0xF);
            }
        }
        if (colours.chars().distinct().count() == 1) {
            colours.setLength(1);
        }
        return new WallPicture(
                board.room(),
                overview.scale(),
                overview.columns(),
                overview.rows(),
                Base64.getEncoder().encodeToString(bits),
                colours.length() <= MOST_COLOURED_BLOCKS || board.slot().isShared() ? colours.toString() : null);
    }
}
