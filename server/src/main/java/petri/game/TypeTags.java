package petri.game;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;

/** Reads the {@link TypeTag}s of a family of records. */
public final class TypeTags {
    private TypeTags() {}

    public static String of(Class<?> type) {
        return requireNonNull(type.getAnnotation(TypeTag.class), () -> type.getName() + " has no @TypeTag")
                .value();
    }

    /** Every record that implements a sealed interface. */
    public static List<Class<?>> recordsOf(Class<?> family) {
        return family.isSealed()
                ? Stream.of(family.getPermittedSubclasses())
                        .flatMap(member -> recordsOf(member).stream())
                        .distinct()
                        .toList()
                : List.of(family);
    }
}
