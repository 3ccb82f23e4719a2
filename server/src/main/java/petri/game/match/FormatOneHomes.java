package petri.game.match;

import java.util.List;
import java.util.stream.IntStream;
import petri.life.Rect;
import petri.life.World;

/** The homes of a match that format 1 stored without them. Those matches' scores depend on this, so it must never change. */
final class FormatOneHomes {
    private FormatOneHomes() {}

    static List<Rect> of(World world, int teams) {
        int share = world.width() / teams;
        return IntStream.range(0, teams)
                .mapToObj(index -> new Rect(index * share + share / 3, 0, share / 3, world.height()))
                .toList();
    }
}
