package petri;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.game.command.Command;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter().importPath("target/classes");

    @ParameterizedTest
    @CsvSource({
        "error,error",
        "life,error",
        "hashlife,life error",
        "jump,hashlife life error",
        "pattern,hashlife life error",
        "identify,pattern life error",
        "game,jump life error",
        "chat,chat",
        "protocol,chat game jump life error",
        "runtime,error",
        "limits,runtime protocol chat game life error",
        "ruling,runtime game error",
        "journal,limits runtime protocol chat game pattern jump hashlife life error",
        "broadcast,runtime protocol chat game life error",
        "room,ruling broadcast journal limits runtime protocol chat game jump hashlife life error",
        "directory,room broadcast journal limits runtime protocol game pattern life error",
        "picture,journal game life error",
        "moderation,directory ruling journal runtime protocol chat game life error",
        "ladder,ruling directory journal limits runtime protocol game life error",
        "course,directory journal limits runtime protocol game pattern life error",
        "lesson,course protocol game pattern life error",
        "classroom,lesson directory room broadcast journal limits runtime protocol game life error",
        "store,classroom lesson moderation ruling course ladder journal limits runtime chat game pattern life error",
        "cluster,store directory room broadcast journal limits runtime protocol chat game life error",
        "http,classroom lesson picture moderation ruling course ladder directory broadcast journal limits runtime protocol game identify pattern life error",
        "client,protocol chat game life error",
        "bot,client protocol game pattern life error",
        "tournament,bot client runtime protocol game life error",
        "terminal,client protocol chat game pattern life error",
        "server,moderation ruling terminal bot client http cluster store classroom course ladder directory room broadcast journal limits runtime protocol chat game pattern life error"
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

    /** The game's types are sealed, so they name their members in the folders that use them. */
    @Test
    void noFoldersButThoseOfTheGameUseEachOther() {
        slices().matching("petri.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(
                        JavaClass.Predicates.resideInAPackage("petri.game.."),
                        JavaClass.Predicates.resideInAPackage("petri.game.."))
                .check(SOURCE);
    }

    @Test
    void onlyTheCommandLineKnowsItsParser() {
        noClasses()
                .that()
                .resideOutsideOfPackage("petri.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(SOURCE);
    }

    @Test
    void onlyTheRoomCallsThePublisher() {
        noClasses()
                .that()
                .doNotHaveFullyQualifiedName("petri.room.Room")
                .and()
                .doNotHaveFullyQualifiedName("petri.room.Publisher")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "it is the publisher's",
                        call -> call.getTargetOwner().getName().equals("petri.room.Publisher")))
                .check(SOURCE);
    }

    @Test
    void onlyTheGameWriterAndReplaysChangeAGame() {
        noClasses()
                .that()
                .resideOutsideOfPackage("petri.game..")
                .and()
                .haveNameNotMatching(".*\\.(GameWriter|Replay|HeadlessMatch).*")
                .should()
                .callMethodWhere(
                        DescribedPredicate.describe(
                                "it changes a game",
                                call -> call.getTarget()
                                        .getFullName()
                                        .matches(
                                                "petri\\.game\\..*\\.(apply\\w*|step|after\\w+|secondPassed|paint|add|remove|set[A-Z]\\w*)\\(.*")))
                .check(SOURCE);
    }

    /** A mode's commands are read, limited and sent as any other command is. */
    @Test
    void theServerAsksNoRoomForItsMode() {
        noClasses()
                .that()
                // It makes a fork, which is a sandbox whatever its source is.
                .doNotHaveFullyQualifiedName("petri.directory.RoomCreator")
                .and()
                .resideInAnyPackage(
                        "petri.limits..",
                        "petri.directory..",
                        "petri.journal..",
                        "petri.broadcast..",
                        "petri.room..",
                        "petri.store..",
                        "petri.cluster..",
                        "petri.http..",
                        "petri.protocol..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("petri.game.*..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(
                                "petri.game.command", "petri.game.result", "petri.game.settings", "petri.game.undo"))
                        .and(DescribedPredicate.not(JavaClass.Predicates.assignableTo(Command.class))))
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
