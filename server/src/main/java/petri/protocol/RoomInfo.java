package petri.protocol;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.jspecify.annotations.Nullable;
import petri.game.Access;
import petri.game.MatchRules;
import petri.game.Phase;
import petri.game.Settings;
import petri.game.Status;
import petri.life.Rule;
import petri.life.Topology;
import petri.life.World;

/** A room as clients see it. The match's settings are null in a sandbox, and the sides on a plane. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record RoomInfo(
        String id,
        String name,
        Mode mode,
        Topology topology,
        @Nullable Integer width,
        @Nullable Integer height,
        String rule,
        double rate,
        boolean running,
        boolean listed,
        Access controls,
        Access drawing,
        boolean closed,
        boolean follow,
        long generation,
        long edit,
        int population,
        int players,
        boolean stepping,
        boolean overloaded,
        @Nullable Phase phase,
        @JsonUnwrapped @Nullable MatchRules match) {
    public enum Mode {
        SANDBOX,
        MATCH
    }

    public RoomInfo {
        // Jackson makes rules of zeros where their fields are absent.
        match = mode == Mode.MATCH ? match : null;
    }

    public static RoomInfo of(String id, Settings settings, Status status) {
        World world = settings.world();
        return new RoomInfo(
                id,
                settings.name(),
                settings.match() == null ? Mode.SANDBOX : Mode.MATCH,
                world.topology(),
                world.bounded() ? world.width() : null,
                world.bounded() ? world.height() : null,
                world.rule().toString(),
                settings.rate(),
                settings.running() || status.phase() == Phase.RUNNING,
                settings.listed(),
                settings.controls(),
                settings.drawing(),
                settings.closed(),
                settings.follow(),
                status.moment().generation(),
                status.moment().edit(),
                status.population(),
                status.players(),
                status.stepping(),
                status.overloaded(),
                status.phase(),
                settings.match());
    }

    public World world() {
        return new World(topology, requireNonNullElse(width, 0), requireNonNullElse(height, 0), Rule.parse(rule));
    }
}
