package petri.lesson;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import petri.game.settings.Access;
import petri.life.Topology;

/** What a class does, in order. Its JSON is the lesson's file. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Lesson(String title, @Nullable String text, List<Step> steps) {
    /**
     * One task. A puzzle's step has {@code puzzle}, and the others have the fields after it.
     *
     * @param notes for the teacher alone
     * @param puzzle a shipped puzzle's id, or a whole puzzle
     * @param cells the starting pattern, which is put in the middle of the board
     * @param controls who may run a shared board
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Step(
            StepKind kind,
            String title,
            @Nullable String text,
            @Nullable Integer minutes,
            @Nullable String notes,
            @Nullable JsonNode puzzle,
            @Nullable Topology topology,
            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable String rule,
            @Nullable Double rate,
            @Nullable String cells,
            @Nullable Access controls) {}
}
