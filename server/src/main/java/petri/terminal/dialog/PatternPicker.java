package petri.terminal.dialog;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import petri.pattern.catalogue.Catalogue;

/** The catalogue's patterns, by name or kind. */
public final class PatternPicker extends Picker<Catalogue.Entry> {
    private static final int MAX_TEXT = 40;

    public PatternPicker(Consumer<Catalogue.Entry> picked) {
        super(MAX_TEXT, picked);
    }

    @Override
    public String prompt() {
        return "Find a pattern: " + text() + "_";
    }

    @Override
    public String keys() {
        return "Type to search  Up/Down choose  Enter pick  Escape cancel  F1 quit";
    }

    @Override
    String whyNothingFits() {
        return "No pattern has that name or kind";
    }

    @Override
    String rowOf(Catalogue.Entry entry) {
        return String.format(
                Locale.ROOT,
                "%-32s %-14s %3dx%-3d %4d cells",
                entry.name(),
                entry.kind(),
                entry.width(),
                entry.height(),
                entry.cells().size());
    }

    /** The pattern of exactly that name comes first. */
    @Override
    List<Catalogue.Entry> search(String wanted) {
        String part = wanted.toLowerCase(Locale.ROOT);
        Stream<Catalogue.Entry> matching = Catalogue.entries().stream()
                .filter(entry -> String.join(" ", entry.id(), entry.name(), entry.kind())
                        .toLowerCase(Locale.ROOT)
                        .contains(part));
        return Stream.concat(Catalogue.find(wanted).stream(), matching)
                .distinct()
                .toList();
    }
}
