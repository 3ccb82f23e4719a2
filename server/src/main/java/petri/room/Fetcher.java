package petri.room;

import petri.game.Cause;
import petri.game.Command;
import petri.game.Refusal;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.World;

/** Turns a command that names a moment or an upload into one that carries the cells. It blocks, so it runs on a worker. */
final class Fetcher {
    private Fetcher() {}

    static boolean isNeededFor(Command command) {
        return command instanceof Command.Restore || command instanceof Command.Stamp;
    }

    static Command fetch(String roomId, World world, Command command, Services services) {
        if (command instanceof Command.Restore restore) {
            RoomStore.StoredRoom room = services.store().get(roomId);
            return new Command.Load(services.history()
                    .read(
                            room,
                            restore.moment(),
                            replay -> replay.game().board().image()));
        }
        Command.Stamp stamp = (Command.Stamp) command;
        CellList cells = services.store().getUpload(stamp.handle()).oriented(stamp.flip(), stamp.turns());
        Rect box = cells.bounds().orElseThrow();
        Founder.requireFit(box, world);
        int x = world.wrapX(stamp.x());
        int y = world.wrapY(stamp.y());
        Refusal.unless(
                world.accepts(x + box.width() - 1, y + box.height() - 1),
                Cause.OUT_OF_BOUNDS,
                "The pattern would reach outside the board");
        return new Command.Place(cells.shifted(x, y), CellList.EMPTY);
    }
}
