package petri.pattern.catalogue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import petri.life.CellList;
import petri.pattern.Pattern;
import petri.pattern.read.PatternReader;

/** The classic patterns that ship with Petri, all for B3/S23. */
public final class Catalogue {
    private static final List<Entry> ENTRIES = load();

    private Catalogue() {}

    /**
     * One pattern and what is known of it.
     *
     * @param speed such as {@code c/4 diagonal}
     * @param lifespan the generations until nothing is left but still lifes, oscillators and escaping ships
     */
    public record Entry(
            String id,
            String name,
            String kind,
            String description,
            int width,
            int height,
            CellList cells,
            @Nullable Integer period,
            @Nullable String speed,
            @Nullable Integer lifespan,
            @Nullable String discoverer,
            @Nullable Integer year) {}

    /** An entry as {@code catalogue.json} holds it. */
    record Stored(
            String id,
            String name,
            String kind,
            String description,
            String rle,
            @Nullable Integer period,
            @Nullable String speed,
            @Nullable Integer lifespan,
            @Nullable String discoverer,
            @Nullable Integer year) {
        Entry toEntry() {
            Pattern<CellList> shape = PatternReader.read(rle.getBytes(StandardCharsets.UTF_8));
            return new Entry(
                    id,
                    name,
                    kind,
                    description,
                    shape.width(),
                    shape.height(),
                    shape.cells(),
                    period,
                    speed,
                    lifespan,
                    discoverer,
                    year);
        }
    }

    public static List<Entry> entries() {
        return ENTRIES;
    }

    /** Finds an entry by its id or name, whatever the case, spaces and punctuation. */
    public static Optional<Entry> find(String idOrName) {
        String key = key(idOrName);
        return ENTRIES.stream()
                .filter(entry ->
                        key(entry.id()).equals(key) || key(entry.name()).equals(key))
                .findFirst();
    }

    private static String key(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }

    private static List<Entry> load() {
        try (InputStream json = Objects.requireNonNull(Catalogue.class.getResourceAsStream("catalogue.json"))) {
            return Arrays.stream(new ObjectMapper().readValue(json, Stored[].class))
                    .map(Stored::toEntry)
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
