package petri.game.settings;

import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.game.Mode;
import petri.life.World;

/** The settings that {@code configure} cannot change, under their names on the wire and spelled so that they compare. */
public final class FixedSettings {
    private static final List<String> COMMON =
            List.of("mode", "topology", "width", "height", "rule", "rate", "running");

    private FixedSettings() {}

    /** Those of every mode. */
    public static List<String> names() {
        return Stream.concat(COMMON.stream(), ofModes().map(RecordComponent::getName))
                .toList();
    }

    /** The record that a setting is, unless it is a single value. */
    public static Optional<Class<?>> recordOf(String name) {
        return ofModes()
                .filter(setting ->
                        setting.getName().equals(name) && setting.getType().isRecord())
                .findFirst()
                .map(RecordComponent::getType);
    }

    public static Map<String, String> of(Settings settings, boolean running) {
        World world = settings.world();
        List<Object> common = List.of(
                Mode.Kind.of(settings.mode()),
                world.topology().name().toLowerCase(Locale.ROOT),
                world.width(),
                world.height(),
                world.rule(),
                settings.rate(),
                running);
        Map<String, String> values = new LinkedHashMap<>();
        for (int i = 0; i < COMMON.size(); i++) {
            values.put(COMMON.get(i), spell(common.get(i)));
        }
        for (RecordComponent component : settings.mode().getClass().getRecordComponents()) {
            try {
                values.put(component.getName(), spell(component.getAccessor().invoke(settings.mode())));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return values;
    }

    /** 10 and 10.0 are one value. */
    public static String spell(@Nullable Object value) {
        return value instanceof Number number ? Double.toString(number.doubleValue()) : String.valueOf(value);
    }

    private static Stream<RecordComponent> ofModes() {
        return Stream.of(Mode.Kind.values())
                .flatMap(kind -> Stream.of(kind.definition().settings().getRecordComponents()));
    }
}
