package petri.cli;

import java.util.EnumMap;
import java.util.Map;
import petri.limits.Limit;
import petri.limits.Limits;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** A flag for each {@link Limit}. */
final class LimitOptions {
    private final Map<Limit, OptionSpec> options = new EnumMap<>(Limit.class);

    @Option(names = "--no-rate-limits", description = "Lift the limits for each address and player.")
    private boolean noRateLimits;

    @CommandLine.Spec
    void addFlagsTo(CommandLine.Model.CommandSpec spec) {
        for (Limit limit : Limit.values()) {
            OptionSpec option = OptionSpec.builder(limit.flag())
                    .type(int.class)
                    .paramLabel("N")
                    .initialValue(limit.defaultValue())
                    .description(limit.description())
                    .build();
            options.put(limit, option);
            spec.addOption(option);
        }
    }

    Limits limits() {
        Limits limits = noRateLimits ? Limits.DEFAULT.withoutRateLimits() : Limits.DEFAULT;
        for (Map.Entry<Limit, OptionSpec> option : options.entrySet()) {
            limits = limits.with(option.getKey(), option.getValue().<Integer>getValue());
        }
        return limits;
    }
}
