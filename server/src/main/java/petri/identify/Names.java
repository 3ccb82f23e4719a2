package petri.identify;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Properties;
import petri.life.rule.Rule;
import petri.pattern.catalogue.Catalogue;

/** The names that Life's objects and patterns go by. */
final class Names {
    private static final Apgcodes LIFE_CODES = new Apgcodes(Rule.LIFE, Symmetry.of(Rule.LIFE));
    private static final Properties BY_APGCODE = load();

    private Names() {}

    static Optional<String> ofObject(String apgcode) {
        return Optional.ofNullable(BY_APGCODE.getProperty(apgcode));
    }

    /** The catalogue's name for these very cells, in any orientation. */
    static Optional<String> ofPattern(Shape cells, Rule rule) {
        if (!rule.isLife()) {
            return Optional.empty();
        }
        return LIFE_CODES
                .spell(cells)
                .flatMap(spelling -> Catalogue.entries().stream()
                        .filter(entry -> entry.cells().size() == cells.size())
                        .filter(entry ->
                                LIFE_CODES.spell(Shape.of(entry.cells())).equals(Optional.of(spelling)))
                        .map(Catalogue.Entry::name)
                        .findFirst());
    }

    private static Properties load() {
        try (InputStream file = requireNonNull(Names.class.getResourceAsStream("names.properties"))) {
            Properties names = new Properties();
            names.load(file);
            return names;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
