package petri.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.error.InvalidInputException;

class RuleTest {
    @ParameterizedTest
    @CsvSource({
        "B3/S23,B3/S23",
        "23/3,B3/S23",
        "S23/B3,B3/S23",
        "b3s23,B3/S23",
        "Life,B3/S23",
        "B63/S32,B36/S23",
        "/2,B2/S"
    })
    void readsEachUsualSpelling(String spelling, String rule) {
        assertThat(Rule.parse(spelling)).hasToString(rule);
    }

    @ParameterizedTest
    @CsvSource({"B03/S23,B0", "23/3/3,23/3/3", "B3/S2-i34q,B/S rule", "B9/S23,B/S rule", "'',B/S rule"})
    void namesWhatItCannotRead(String spelling, String cause) {
        assertThatThrownBy(() -> Rule.parse(spelling))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }
}
