package petri.terminal.dialog;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import petri.error.InvalidInputException;
import petri.life.rule.Rule;
import petri.life.rule.RuleNames;

/** The named rules, as Golly writes them. Any other rule can be typed in full, and then comes first. */
public final class RulePicker extends Picker<String> {
    /** Enough for a MAP rule. */
    private static final int MAX_TEXT = 100;

    private String whyNoRule = "";

    public RulePicker(Consumer<Rule> picked) {
        super(MAX_TEXT, rule -> picked.accept(Rule.parse(rule)));
    }

    @Override
    public String prompt() {
        return "New rule: " + text() + "_";
    }

    @Override
    public String keys() {
        return "Type a name or a rule  Up/Down choose  Enter change  Escape cancel  F1 quit";
    }

    @Override
    List<String> search(String wanted) {
        String part = wanted.toLowerCase(Locale.ROOT);
        Stream<String> named = RuleNames.ALL.stream()
                .filter(entry -> entry.name().toLowerCase(Locale.ROOT).contains(part))
                .map(entry -> entry.rule());
        return Stream.concat(spelled(wanted), named).distinct().toList();
    }

    @Override
    String rowOf(String rule) {
        return RuleNames.find(rule)
                .map(named -> String.format(Locale.ROOT, "%-19s %-14s %s", named.name(), rule, named.about()))
                .orElse(rule);
    }

    @Override
    String whyNothingFits() {
        return whyNoRule;
    }

    private Stream<String> spelled(String wanted) {
        try {
            return Stream.of(Rule.parse(wanted).toString());
        } catch (InvalidInputException refused) {
            whyNoRule = refused.reason();
            return Stream.empty();
        }
    }
}
