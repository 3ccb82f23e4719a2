package petri.terminal;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import petri.game.command.Command;
import petri.game.command.Place;
import petri.game.command.Toggle;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.World;
import petri.pattern.catalogue.Catalogue;

/** The player's changes to single cells: toggles, the draft, and the pattern in hand. */
final class CellEditor {
    private record Held(String name, CellList cells) {}

    private final RoomModel model;
    private final Camera camera;
    private final Set<Position> draft = new LinkedHashSet<>();
    private @Nullable Held held;

    CellEditor(RoomModel model, Camera camera) {
        this.model = model;
        this.camera = camera;
    }

    Set<Position> draft() {
        return Collections.unmodifiableSet(draft);
    }

    Optional<String> heldName() {
        return Optional.ofNullable(held).map(Held::name);
    }

    /** Where the pattern in hand would land. */
    Set<Position> ghost() {
        Set<Position> ghost = new HashSet<>();
        if (held != null) {
            World world = model.world();
            Position middle = Position.middleOf(held.cells().bounds().orElseThrow());
            long left = camera.cursor().x() - (long) middle.x();
            long top = camera.cursor().y() - (long) middle.y();
            held.cells()
                    .forEach((x, y, colour) -> ghost.add(new Position(world.wrapX(left + x), world.wrapY(top + y))));
        }
        return ghost;
    }

    /**
     * Stamps the pattern in hand at the cursor, or else toggles the cell there: in the draft if the board runs, or if a
     * draft is begun, so that a pause does not split it.
     */
    void touch() {
        Position cell = camera.cursor();
        if (held != null) {
            stamp();
        } else if (!model.isRunning() && draft.isEmpty()) {
            model.send(new Toggle(cell.x(), cell.y()));
        } else if (!draft.remove(cell)) {
            int limit = model.replica().welcome().limits().cells();
            if (draft.size() < limit) {
                draft.add(cell);
            } else {
                model.warn("A draft holds at most " + limit + " cells");
            }
        }
    }

    /** A draft that the room refuses comes back, so that the work is not lost. */
    void placeDraft() {
        Set<Position> cells = Set.copyOf(draft);
        if (!cells.isEmpty()) {
            draft.clear();
            model.send(place(cells), ack -> draft.addAll(ack.isEmpty() ? cells : Set.of()));
        }
    }

    /** Takes the cell that was drafted last out of the draft. False if there is no draft. */
    boolean undoDraftCell() {
        return draft.stream()
                .reduce((earlier, later) -> later)
                .map(draft::remove)
                .isPresent();
    }

    void dropDraft() {
        draft.clear();
    }

    void hold(Catalogue.Entry pattern) {
        held = new Held(pattern.name(), pattern.cells());
    }

    void orient(boolean flip, int turns) {
        held = held == null ? null : new Held(held.name(), held.cells().oriented(flip, turns));
    }

    void stamp() {
        Rect box = requireNonNull(held).cells().bounds().orElseThrow();
        Rect board = model.world().area();
        if (box.width() > board.width() || box.height() > board.height()) {
            model.warn("The pattern is " + box.width() + "x" + box.height() + " and does not fit this board");
        } else {
            model.send(place(ghost()));
        }
    }

    void putAway() {
        held = null;
    }

    private static Command place(Set<Position> cells) {
        return new Place(Position.listOf(cells), CellList.EMPTY);
    }
}
