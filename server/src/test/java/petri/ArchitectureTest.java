package petri;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter().importPath("target/classes");

    @ParameterizedTest
    @CsvSource({
        "life,life",
        "pattern,life",
        "game,life",
        "protocol,game life",
        "room,protocol game life",
        "store,room game life",
        "cluster,store room protocol game life",
        "http,room protocol game pattern life",
        "client,protocol game life",
        "bot,client protocol game pattern life",
        "terminal,client protocol game pattern life"
    })
    void aPackageUsesOnlyWhatItMay(String name, String allowed) {
        String[] packages = Stream.of((name + " " + allowed).split(" "))
                .map(other -> "petri." + other + "..")
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("petri." + name + "..")
                .should()
                .onlyDependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(packages)
                        .or(JavaClass.Predicates.resideOutsideOfPackage("petri..")))
                .check(SOURCE);
    }

    @Test
    void onlyHttpKnowsTheWebServer() {
        noClasses()
                .that()
                .resideOutsideOfPackage("petri.http..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.javalin..", "org.eclipse.jetty..")
                .check(SOURCE);
    }

    @Test
    void theEngineAndTheGameNeedOnlyTheJdk() {
        classes()
                .that()
                .resideInAnyPackage("petri.life..", "petri.game..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("petri..", "java..", "org.jspecify..")
                .check(SOURCE);
    }

    @Test
    void theGameReadsNoClockAndNoRandomSource() {
        noClasses()
                .that()
                .resideInAPackage("petri.game..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.time\\..*|.*Random|java\\.lang\\.System")
                .check(SOURCE);
    }
}
