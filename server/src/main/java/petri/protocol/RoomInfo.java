package petri.protocol;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import petri.game.Mode;
import petri.game.Phase;
import petri.game.Status;
import petri.game.result.PuzzleOutcome;
import petri.game.settings.Access;
import petri.game.settings.ChatMode;
import petri.game.settings.ModeSettings;
import petri.game.settings.Settings;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;

/** A room as clients see it. A plane has no sides, and the mode's own settings stand beside the others. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record RoomInfo(
        String id,
        String name,
        Mode.Kind mode,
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
        ChatMode chat,
        long generation,
        long edit,
        int population,
        int players,
        boolean stepping,
        @Nullable JumpProgress jump,
        boolean overloaded,
        @Nullable Phase phase,
        @Nullable PuzzleOutcome outcome,
        @JsonAnyGetter @JsonAnySetter Map<String, Object> modeFields) {
    /** A jump under way from the room's generation: where it goes, and how far it has been worked out. */
    public record JumpProgress(long to, long reached) {}

    public static RoomInfo of(String id, Settings settings, Status status, @Nullable JumpProgress jump) {
        World world = settings.world();
        return new RoomInfo(
                id,
                settings.name(),
                Mode.Kind.of(settings.mode()),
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
                settings.chat(),
                status.moment().generation(),
                status.moment().edit(),
                status.population(),
                status.players(),
                status.stepping(),
                jump,
                status.overloaded(),
                status.phase(),
                status.outcome(),
                Json.MAPPER.convertValue(settings.mode(), new TypeReference<Map<String, Object>>() {}));
    }

    /** The mode's own settings, if they are of this type. */
    public <T extends ModeSettings> Optional<T> modeSettings(Class<T> type) {
        return mode != null && mode.definition().settings() == type
                ? Optional.of(Json.MAPPER.convertValue(modeFields, type))
                : Optional.empty();
    }

    /** The same settings, with the figures of a later frame. */
    public RoomInfo at(FrameHeader frame, long connectedPlayers) {
        ObjectNode fields = Json.MAPPER.valueToTree(this);
        fields.put("generation", frame.moment().generation())
                .put("edit", frame.moment().edit())
                .put("population", frame.population().total())
                .put("players", connectedPlayers);
        return Json.MAPPER.convertValue(fields, RoomInfo.class);
    }

    public World world() {
        return new World(topology, requireNonNullElse(width, 0), requireNonNullElse(height, 0), Rule.parse(rule));
    }
}
