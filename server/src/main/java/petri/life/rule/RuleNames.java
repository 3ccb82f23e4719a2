package petri.life.rule;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules that have names. A name is taken wherever a rule is, whatever its case, spaces and punctuation. */
public final class RuleNames {
    /**
     * A rule that is known by name.
     *
     * @param rule as Golly writes it
     * @param about what a soup does under it
     */
    public record NamedRule(String name, String rule, String about, List<String> otherNames) {
        List<String> names() {
            return Stream.concat(Stream.of(name), otherNames.stream()).toList();
        }
    }

    public static final List<NamedRule> ALL = List.of(
            named(
                    "Life",
                    "B3/S23",
                    "Conway's own",
                    "Conway",
                    "Conway's Life",
                    "ConwayLife",
                    "Game of Life",
                    "Conway's Game of Life"),
            named("HighLife", "B36/S23", "Like Life, with a replicator"),
            named("Day & Night", "B3678/S34678", "Live and dead cells act alike"),
            named("Seeds", "B2/S", "Every cell dies at once, yet it explodes"),
            named("Maze", "B3/S12345", "Grows into corridors"),
            named("Mazectric", "B3/S1234", "Grows into long, straight corridors"),
            named("Morley", "B368/S245", "Slow ships and puffers", "Move"),
            named("2x2", "B36/S125", "Blocks of two by two stay blocks"),
            named("34 Life", "B34/S34", "Small oscillators, and large soups explode"),
            named("Life without Death", "B3/S012345678", "Ink blots and ladders", "Flakes", "Inkspot"),
            named("Diamoeba", "B35678/S5678", "Diamonds with restless edges"),
            named("Replicator", "B1357/S1357", "Every pattern copies itself"),
            named("Coral", "B3/S45678", "Grows slowly, like a reef"),
            named("Anneal", "B4678/S35678", "Blobs smooth their edges"),
            named("Serviettes", "B234/S", "A block turns into rugs", "Persian Rug"),
            named("LongLife", "B345/S5", "Oscillators of very long periods"),
            named("DryLife", "B37/S23", "Like Life, but large soups grow"),
            named("Pedestrian Life", "B38/S23", "Like Life, with natural guns"),
            named("Just Friends", "B2-a/S12", "Born of two cells that do not touch"),
            named("tlife", "B3/S2-i34q", "Like Life, and the T is a ship"),
            named("Hexagonal Life", "B2/S34H", "Six neighbours, and many oscillators", "HexLife"),
            named("Brian's Brain", "/2/3", "Ships everywhere, with fading tails"),
            named("Star Wars", "345/2/4", "Ships among fixed walls"),
            named("Frogs", "12/34/3", "Small hopping ships"),
            named("Banners", "2367/3457/5", "Explodes in waving sheets"),
            named("Bloomerang", "234/34678/24", "Expands in soft curls"),
            named("Caterpillars", "124567/378/4", "Chaos that crawls"),
            named("Cooties", "23/2/8", "Explodes in swarms"),
            named("Fireworks", "2/13/21", "Explodes in long trails"),
            named("Lava", "12345/45678/8", "Expands in a boiling mass"),
            named("Lines", "012345/458/3", "Settles into lines"),
            named("Sticks", "3456/2/6", "Explodes, and leaves sticks"),
            named("Transers", "345/26/5", "Explodes in ships"),
            named("Xtasy", "1456/2356/16", "Explodes in rings"));

    private RuleNames() {}

    /** The name of a rule that is spelled as Golly writes it, or else that spelling. */
    public static String nameOf(String spelling) {
        return find(spelling).map(NamedRule::name).orElse(spelling);
    }

    public static Optional<NamedRule> find(String spelling) {
        return ALL.stream().filter(named -> named.rule().equals(spelling)).findFirst();
    }

    /** The rule of this name, as Golly writes it. */
    static Optional<String> spellingOf(String name) {
        String key = key(name);
        return ALL.stream()
                .filter(named ->
                        named.names().stream().anyMatch(known -> key(known).equals(key)))
                .map(NamedRule::rule)
                .findFirst();
    }

    private static String key(String name) {
        StringBuilder key = new StringBuilder();
        for (char letter : name.toLowerCase(Locale.ROOT).replace("&", "and").toCharArray()) {
            if (" '’-_".indexOf(letter) < 0) {
                key.append(letter == '×' ? 'x' : letter);
            }
        }
        return key.toString();
    }

    private static NamedRule named(String name, String rule, String about, String... otherNames) {
        return new NamedRule(name, rule, about, List.of(otherNames));
    }
}
