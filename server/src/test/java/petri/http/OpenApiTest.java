package petri.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Api;
import petri.QuickPlayer;
import petri.SharedServer;
import petri.TestClass;
import petri.TestOperator;
import petri.course.Course;
import petri.protocol.Json;

/** Holds the OpenAPI description to the routes in the source and to their real answers. */
class OpenApiTest extends SharedServer {
    private static final Pattern ROUTE = Pattern.compile("routes\\.(get|post|put|patch|delete)\\(\\s*\"([^\"]+)\"");
    private static final Set<String> PAGES = Set.of(
            "get /",
            "get /r/{id}",
            "get /e/{id}",
            "get /admin",
            "get /m/{id}/{number}",
            "get /assets/{name}",
            "get /teach",
            "get /c/{code}",
            "get /c/{code}/*",
            "get /learn",
            "get /make",
            "get /p/{puzzle}");
    private static final String EXAMPLE = "/requestBody/content/application~1json/example";

    private JsonNode description;

    @BeforeEach
    void fetchDescription() {
        description = server.get("/api/openapi.json").json();
    }

    @Test
    void itDescribesEveryRouteAndNoOther() throws IOException {
        List<String> served = new ArrayList<>();
        try (Stream<Path> sources = Files.walk(Path.of("src/main/java/petri/http"))) {
            for (Path source : sources.filter(Files::isRegularFile).toList()) {
                ROUTE.matcher(Files.readString(source))
                        .results()
                        .forEach(route -> served.add(route.group(1) + " " + route.group(2)));
            }
        }
        served.removeAll(PAGES);
        assertThat(operations().keySet()).containsExactlyInAnyOrderElementsOf(served);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'listed':true}",
                "{'listed':true,'topology':'plane'}",
                "{'listed':true,'mode':'match'}",
                "{'listed':true,'mode':'puzzle','puzzle':{'title':'T','goal':{'kind':'still'}}}"
            })
    void everyAnswerFitsIt(String settings) {
        String finished = QuickPlayer.duel(server, "Ada", server, "Bob").play();
        TestOperator operator = new TestOperator(server);
        TestClass taught = TestClass.create(server);
        TestClass.create(server);
        String ban = operator.banName("Nuisance");
        String report = operator.report(server.create(settings));
        operator.report(server.create(settings));
        operations().forEach((name, operation) -> {
            if (isOfClasses(name)) {
                return;
            }
            Api.Made room = server.create(settings);
            server.script(room).outcome("scatter", "'percent':50,'x':0,'y':0,'width':9,'height':9");
            String path = name.substring(name.indexOf(' ') + 1);
            String method = name.substring(0, name.indexOf(' ')).toUpperCase(Locale.ROOT);
            byte[] body = (!operation.has("requestBody")
                            ? ""
                            : operation.at(EXAMPLE).isObject()
                                    ? operation.at(EXAMPLE).toString()
                                    : operation.get("requestBody").toString().contains("schemas/Key")
                                            ? Json.write(Map.of("key", QuickPlayer.keyOf("Ada")))
                                            : operation
                                                            .at("/requestBody/content")
                                                            .has("application/json")
                                                    ? "{}"
                                                    : "#N Blinker\nx = 3, y = 1, rule = B3/S23:T9,9\n3o!")
                    .getBytes(UTF_8);
            Api.Reply reply = server.request(
                    method,
                    path.replace("{id}/{number}", finished)
                            .replace("{id}", room.id())
                            .replace("{ban}", ban)
                            .replace("{code}", taught.code())
                            .replace("{report}", report)
                            .replaceFirst("/admin/reports$", "$0?until=0")
                            .replace(
                                    "{puzzle}",
                                    Course.listing().puzzles().get(0).id()),
                    body,
                    "Authorization",
                    "Bearer " + (path.startsWith("/api/admin/") ? TestOperator.TOKEN : room.hostToken()));
            // The body that serves the other routes is no puzzle, and names no room.
            boolean refused = name.equals("post /api/puzzles") || name.equals("post /api/puzzles/check");
            assertFits(name, reply, operation.get("responses").path(refused ? "default" : "" + reply.status()));
            if (path.contains("{id}")) {
                assertFits(
                        name,
                        server.request(method, path.replace("{id}", "abcdefgh").replace("{number}", "1"), body),
                        operation.at("/responses/default"));
            }
        });
    }

    @Test
    void everyAnswerAboutAClassFitsIt() {
        String lesson = TestClass.lesson(TestClass.BLINK, TestClass.FREE, TestClass.SHARED);
        Map<String, String> bodies = Map.of(
                "post /api/lessons",
                lesson,
                "post /api/classes",
                "{'lesson':" + lesson + "}",
                "post /api/classes/{code}/pupils",
                "{'key':'" + TestClass.keyOf("Cy") + "','name':'Cy'}",
                "post /api/classes/{code}/boards",
                "{'step':2}",
                "post /api/classes/{code}/pupils/{number}/device",
                "{'from':2}");
        operations().forEach((name, operation) -> {
            if (!isOfClasses(name)) {
                return;
            }
            TestClass made = TestClass.create(server);
            List.of("Teacher", "Bob").forEach(pupil -> made.askToJoin(pupil, pupil));
            String[] route =
                    name.replace("{code}", made.code()).replace("{number}", "1").split(" ", 2);
            boolean byKey = name.equals("get /api/classes") || name.endsWith("/me");
            Api.Reply reply = server.request(
                    route[0].toUpperCase(Locale.ROOT),
                    route[1],
                    bodies.getOrDefault(name, "").replace('\'', '"').getBytes(UTF_8),
                    "Authorization",
                    "Bearer " + (byKey ? TestClass.keyOf("Teacher") : made.token()));
            assertFits(name, reply, operation.get("responses").path("" + reply.status()));
        });
    }

    private static boolean isOfClasses(String operation) {
        return operation.matches("\\w+ /api/(lessons|classes|codes).*");
    }

    private Map<String, JsonNode> operations() {
        Map<String, JsonNode> operations = new TreeMap<>();
        description
                .get("paths")
                .properties()
                .forEach(path -> path.getValue()
                        .properties()
                        .forEach(method -> operations.put(method.getKey() + " " + path.getKey(), method.getValue())));
        return operations;
    }

    private void assertFits(String name, Api.Reply reply, JsonNode response) {
        assertThat(response.isMissingNode())
                .as("%s gave %d: %s", name, reply.status(), reply.body())
                .isFalse();
        String type = reply.headers().firstValue("Content-Type").orElse("").replaceFirst(";.*", "");
        JsonNode content = resolve(response).path("content");
        assertThat(content.has(type) || (content.isMissingNode() && reply.body().isEmpty()))
                .as("%s gave %s", name, type)
                .isTrue();
        if (type.endsWith("json") && content.get(type).has("schema")) {
            assertFits(name, reply.json(), content.get(type).get("schema"));
        }
    }

    /** Stricter than JSON Schema, in that a field which is not described fails. */
    private void assertFits(String where, JsonNode value, JsonNode schema) {
        List<JsonNode> parts = parts(schema).toList();
        String type = value.isIntegralNumber()
                ? "integer"
                : value.getNodeType().name().toLowerCase(Locale.ROOT);
        for (JsonNode part : parts) {
            assertThat(part.has("type") ? part.get("type").toString() : type)
                    .as(where)
                    .contains(type);
            assertThat(!part.has("enum") || part.get("enum").valueStream().anyMatch(value::equals))
                    .as(where)
                    .isTrue();
            part.path("required")
                    .forEach(field -> assertThat(value.has(field.asText()))
                            .as("%s has %s", where, field)
                            .isTrue());
            if (part.has("items")) {
                value.forEach(item -> assertFits(where + "[]", item, part.get("items")));
            }
        }
        if (parts.stream().anyMatch(part -> part.path("additionalProperties").booleanValue())) {
            return;
        }
        value.properties()
                .forEach(field -> assertFits(
                        where + "." + field.getKey(),
                        field.getValue(),
                        parts.stream()
                                .flatMap(part -> Stream.of(
                                        part.path("properties").path(field.getKey()),
                                        part.path("additionalProperties")))
                                .filter(JsonNode::isObject)
                                .findFirst()
                                .orElseThrow(() -> new AssertionError(where + " has no " + field.getKey()))));
    }

    private Stream<JsonNode> parts(JsonNode schema) {
        JsonNode resolved = resolve(schema);
        if (resolved.has("anyOf")) {
            // The first form is the one that answers have.
            return parts(resolved.get("anyOf").get(0));
        }
        return resolved.has("allOf") ? resolved.get("allOf").valueStream().flatMap(this::parts) : Stream.of(resolved);
    }

    private JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? description.at(node.get("$ref").asText().substring(1)) : node;
    }
}
