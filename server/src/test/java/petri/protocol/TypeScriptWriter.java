package petri.protocol;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.game.Mode;
import petri.game.TypeTags;
import petri.life.CellList;
import petri.life.rule.Rule;

/** Declares records and enums in TypeScript, in the shape that {@link Json#MAPPER} gives them. */
final class TypeScriptWriter {
    private static final Set<Class<?>> NUMBERS =
            Set.of(int.class, long.class, double.class, Integer.class, Long.class, Double.class);

    private final Map<String, Class<?>> sources = new HashMap<>();
    private final SortedMap<String, String> declarations = new TreeMap<>();

    static String union(String name, Collection<String> members) {
        return "export type " + name + " =\n  | " + String.join("\n  | ", members) + ";\n";
    }

    /** Declares a message and the types that it holds, and returns its name: {@code AckMessage} for {@code ack}. */
    String message(String type, Class<?> record) {
        String name = Character.toUpperCase(type.charAt(0)) + type.substring(1) + "Message";
        if (claim(name, record)) {
            declareRecord(name, record, List.of("type: " + Json.write(type)));
        }
        return name;
    }

    /** In the order of their names, so that a change to one type moves no other. */
    String declarations() {
        return String.join("\n", declarations.values());
    }

    private String typeOf(AnnotatedType use) {
        String type = withoutNull(use);
        return use.isAnnotationPresent(Nullable.class) ? type + " | null" : type;
    }

    private String withoutNull(AnnotatedType use) {
        if (use instanceof AnnotatedParameterizedType generic) {
            Class<?> raw = (Class<?>) ((ParameterizedType) generic.getType()).getRawType();
            AnnotatedType[] arguments = generic.getAnnotatedActualTypeArguments();
            if (Collection.class.isAssignableFrom(raw)) {
                return "ReadonlyArray<" + typeOf(arguments[0]) + ">";
            }
            if (Map.class.isAssignableFrom(raw)) {
                return "Readonly<Record<" + typeOf(arguments[0]) + ", " + typeOf(arguments[1]) + ">>";
            }
        }
        if (use.getType() instanceof Class<?> plain) {
            return nameOf(plain);
        }
        throw new IllegalArgumentException("TypeScriptWriter has no rule for " + use);
    }

    /** Declares a type and those that it holds, and returns its name. */
    String nameOf(Class<?> type) {
        if (NUMBERS.contains(type)) {
            return "number";
        }
        if (type == boolean.class || type == Boolean.class) {
            return "boolean";
        }
        if (type == String.class || type == Rule.class) {
            return "string";
        }
        if (type == JsonNode.class) {
            return "unknown";
        }
        if (type == CellList.class) {
            return "ReadonlyArray<readonly [x: number, y: number, colour?: number]>";
        }
        Class<?> outer = type.getEnclosingClass();
        String name = (outer == null ? "" : outer.getSimpleName()) + type.getSimpleName();
        if (claim(name, type)) {
            if (type.isEnum()) {
                declareEnum(name, type);
            } else if (type.isSealed()) {
                declareFamily(name, type);
            } else {
                declareRecord(name, type, List.of());
            }
        }
        return name;
    }

    /** False if the type has its name already. TypeScript would merge two interfaces of one name without a word. */
    private boolean claim(String name, Class<?> type) {
        Class<?> earlier = sources.putIfAbsent(name, type);
        if (earlier != null && earlier != type) {
            throw new IllegalArgumentException(earlier + " and " + type + " would both be " + name);
        }
        return earlier == null;
    }

    /** A union of the records of a sealed type, each with its {@code kind}. */
    private void declareFamily(String name, Class<?> family) {
        List<Class<?>> members = TypeTags.recordsOf(family);
        for (Class<?> member : members) {
            if (claim(member.getSimpleName(), member)) {
                declareRecord(member.getSimpleName(), member, List.of("kind: " + Json.write(TypeTags.of(member))));
            }
        }
        declarations.put(
                name, union(name, members.stream().map(Class::getSimpleName).toList()));
    }

    private void declareEnum(String name, Class<?> type) {
        String constant = name.replaceAll("(?<=.)(?=[A-Z])", "_").toUpperCase(Locale.ROOT) + "_VALUES";
        String values = Stream.of(type.getEnumConstants())
                .map(value -> "  " + Json.write(value) + ",\n")
                .collect(Collectors.joining());
        declarations.put(
                name,
                "export const %s = [\n%s] as const;\nexport type %s = (typeof %s)[number];\n"
                        .formatted(constant, values, name, constant));
    }

    private void declareRecord(String name, Class<?> type, List<String> firstFields) {
        if (!type.isRecord() || describe(type).findJsonValueAccessor() != null) {
            throw new IllegalArgumentException("TypeScriptWriter has no rule for " + type);
        }
        List<String> parents = new ArrayList<>();
        List<String> fields = new ArrayList<>(firstFields);
        for (RecordComponent component : type.getRecordComponents()) {
            AnnotatedType use = component.getAnnotatedType();
            boolean nullable = use.isAnnotationPresent(Nullable.class);
            if (component.getAccessor().isAnnotationPresent(JsonUnwrapped.class)) {
                parents.add(nullable ? "Partial<" + withoutNull(use) + ">" : withoutNull(use));
            } else if (type == RoomInfo.class && component.getAccessor().isAnnotationPresent(JsonAnyGetter.class)) {
                // These are the settings of whichever mode the room has.
                for (Mode.Kind kind : Mode.Kind.values()) {
                    parents.add("Partial<" + nameOf(kind.definition().settings()) + ">");
                }
            } else if (nullable
                    && (omitsNulls(type) || component.getAccessor().isAnnotationPresent(JsonInclude.class))) {
                fields.add(component.getName() + "?: " + withoutNull(use));
            } else {
                fields.add(component.getName() + ": " + typeOf(use));
            }
        }
        String heading = parents.isEmpty() ? name : name + " extends " + String.join(", ", parents);
        String body =
                fields.stream().map(field -> "  readonly " + field + ";\n").collect(Collectors.joining());
        declarations.put(name, "export interface " + heading + " {\n" + body + "}\n");
    }

    private static boolean omitsNulls(Class<?> type) {
        return describe(type).findPropertyInclusion(JsonInclude.Value.empty()).getValueInclusion()
                == JsonInclude.Include.NON_NULL;
    }

    /** Jackson's view of a type, which includes the annotations of its mix-ins. */
    private static BeanDescription describe(Class<?> type) {
        return Json.MAPPER.getSerializationConfig().introspect(Json.MAPPER.constructType(type));
    }
}
