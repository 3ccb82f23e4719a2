package petri.pattern.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import petri.error.InvalidInputException;
import petri.life.Cell;
import petri.life.CellList;
import petri.life.Rect;
import petri.pattern.Pattern;
import petri.pattern.Samples;

class SampleFilesTest {
    @TestFactory
    Stream<DynamicTest> eachFileGivesItsAnswer() throws IOException {
        return Samples.expected().stream()
                .map(sample ->
                        dynamicTest(sample.getKey(), () -> check(Samples.file(sample.getKey()), sample.getValue())));
    }

    private static void check(byte[] file, JsonNode expected) {
        if (expected.has("refuse")) {
            assertThatThrownBy(() -> PatternReader.read(file)).isInstanceOf(InvalidInputException.class);
            return;
        }
        CellList.Builder cells = new CellList.Builder();
        for (JsonNode cell : expected.get("cells")) {
            cells.add(
                    cell.get(0).asInt(),
                    cell.get(1).asInt(),
                    Cell.of(
                            expected.path("colours").path(cells.size()).asInt(0),
                            expected.path("ages").path(cells.size()).asInt(0)));
        }
        Pattern<CellList> pattern = PatternReader.read(file);
        assertThat(pattern.cells()).isEqualTo(cells.build());
        assertThat(CellList.copyOf(Samples.readTiles(file).cells())).isEqualTo(cells.build());
        assertThat(pattern.cells().bounds()).contains(new Rect(0, 0, pattern.width(), pattern.height()));
        assertThat(pattern.rule()).hasToString(expected.path("rule").asText("B3/S23"));
        assertThat(pattern.coloured()).isEqualTo(expected.has("colours"));
    }
}
