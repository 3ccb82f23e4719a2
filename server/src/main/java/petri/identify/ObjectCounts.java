package petri.identify;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import petri.identify.Identification.ObjectCount;
import petri.life.CellList;
import petri.life.rule.Neighbourhood;
import petri.life.rule.Rule;

/** Sorts objects into kinds, and describes each kind. */
final class ObjectCounts {
    private static final Comparator<ObjectCount> COMMONEST = Comparator.comparingInt(ObjectCount::count)
            .reversed()
            .thenComparingInt(ObjectCount::population)
            .thenComparing(kind -> String.valueOf(kind.apgcode()));

    /** Of a motion's mirror images, the one nearest to the east, and then to the south. */
    private static final Comparator<Orbit.Motion> PLAINEST = Comparator.<Orbit.Motion>comparingInt(
                    motion -> Math.abs(motion.dx()) + Math.abs(motion.dy()))
            .thenComparingInt(motion -> -motion.dx())
            .thenComparingInt(motion -> -motion.dy());

    /** Objects without a full apgcode are taken to be one kind if the rest of this is equal. */
    private record Kind(@Nullable String apgcode, Orbit.Motion motion, int population) {}

    private final Rule rule;
    private final List<Symmetry> symmetries;
    private final Apgcodes apgcodes;
    private final Map<Kind, ObjectCount> kinds = new LinkedHashMap<>();

    private ObjectCounts(Rule rule) {
        this.rule = rule;
        this.symmetries = Symmetry.of(rule);
        this.apgcodes = new Apgcodes(rule, symmetries);
    }

    static List<ObjectCount> of(List<Specimen> specimens, Rule rule) {
        Map<Orbit, Integer> copies = new LinkedHashMap<>();
        specimens.forEach(specimen -> copies.merge(specimen.orbit(), 1, Integer::sum));
        ObjectCounts counts = new ObjectCounts(rule);
        copies.forEach(counts::add);
        return counts.kinds.values().stream().sorted(COMMONEST).toList();
    }

    /**
     * Where a birth has more parents than it needs, which of them count as one object depends on how they lie. So each
     * object is told apart once more as its code spells it, if a few periods suffice for that.
     */
    private void add(Orbit orbit, int count) {
        Optional<Apgcodes.Spelling> spelling = apgcodes.spell(orbit);
        List<Specimen> parts = spelling.filter(found -> !orbit.world().bounded())
                .map(found -> Separator.partsOf(found.shape(), orbit))
                .orElse(List.of());
        if (parts.size() > 1) {
            parts.forEach(part -> add(part.orbit(), count));
        } else {
            addWhole(orbit, spelling, count);
        }
    }

    private void addWhole(Orbit orbit, Optional<Apgcodes.Spelling> spelling, int count) {
        String apgcode = orbit.world().bounded() ? null : Apgcodes.code(orbit, spelling);
        Orbit.Motion motion = plainest(orbit.motion());
        kinds.compute(
                new Kind(apgcode, motion, orbit.leastPopulation()),
                (kind, earlier) -> new ObjectCount(
                        apgcode,
                        count + (earlier == null ? 0 : earlier.count()),
                        motion.period(),
                        motion.dx(),
                        motion.dy(),
                        apgcode == null ? null : nameOf(apgcode, orbit),
                        motion.moves() ? speed(motion) : null,
                        kind.population(),
                        spelling.map(found -> CellList.copyOf(found.shape().live()))
                                .orElse(CellList.EMPTY)));
    }

    /** An object has its name from Life in each rule where it behaves as it does there. */
    private @Nullable String nameOf(String apgcode, Orbit orbit) {
        return Names.ofObject(apgcode)
                .filter(name ->
                        rule.isLife() || (rule.neighbourhood() == Neighbourhood.MOORE && orbit.isAlsoIn(Rule.LIFE)))
                .orElse(null);
    }

    private Orbit.Motion plainest(Orbit.Motion motion) {
        return symmetries.stream()
                .map(symmetry -> new Orbit.Motion(
                        motion.period(), symmetry.x(motion.dx(), motion.dy()), symmetry.y(motion.dx(), motion.dy())))
                .min(PLAINEST)
                .orElse(motion);
    }

    private static String speed(Orbit.Motion motion) {
        int far = Math.max(Math.abs(motion.dx()), Math.abs(motion.dy()));
        int near = Math.min(Math.abs(motion.dx()), Math.abs(motion.dy()));
        if (near != 0 && near != far) {
            return "(" + far + "," + near + ")c/" + motion.period() + " oblique";
        }
        long common = Encounters.gcd(far, motion.period());
        return (far == common ? "" : far / common) + "c"
                + (motion.period() == common ? "" : "/" + motion.period() / common)
                + (near == 0 ? " orthogonal" : " diagonal");
    }
}
