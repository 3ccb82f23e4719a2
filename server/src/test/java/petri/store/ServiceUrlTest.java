package petri.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import petri.error.InvalidInputException;

class ServiceUrlTest {
    @Test
    void aUrlIsTakenApartAndShownWithoutItsSecrets() {
        ServiceUrl url = ServiceUrl.postgres("postgresql://us%40er:p%3Aa+ss@db_1/life?sslmode=require&password=x");

        assertThat(url)
                .isEqualTo(new ServiceUrl(
                        "postgresql", "db_1", 5432, "us@er", "p:a+ss", "/life", "sslmode=require&password=x"));
        assertThat(url).hasToString("postgresql://db_1:5432/life");
        assertThat(ServiceUrl.redis("rediss://:pass@[::1]:7000"))
                .isEqualTo(new ServiceUrl("rediss", "[::1]", 7000, null, "pass", "", null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "secret",
                "mysql://u:secret@h/d",
                "postgres://u:secret word@h/d",
                "postgres://u:1/secret@h/d",
                "postgres://u:1#secret@h",
                "postgres://u:a@secret@h/d"
            })
    void aBadUrlIsRefusedAndNotQuoted(String text) {
        assertThatThrownBy(() -> ServiceUrl.postgres(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("--database must be like")
                .hasMessageNotContaining("secret");
    }
}
