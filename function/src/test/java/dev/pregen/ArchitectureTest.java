package dev.pregen;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.net.InetAddress;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The packages show the pipeline: each may use only those before it. */
class ArchitectureTest {
    private static final List<String> LAYERS = List.of(
            "yaml",
            "krm",
            "formats",
            "jmespath",
            "config",
            "rule",
            "classic",
            "cel",
            "render",
            "lifecycle",
            "pipeline",
            "report",
            "rbac",
            "host",
            "cli");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .withImportOption(new ImportOption.DoNotIncludeJars())
            .importPackages("dev.pregen");

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "dev.pregen." + layer + "..").toArray(String[]::new);
    }

    @Test
    void everyClassIsInALayerThatNullAwayChecks() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(PRODUCT);
        assertThat(PRODUCT).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    @Test
    void noLayerUsesALaterOne() {
        for (int i = 1; i < LAYERS.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(0, i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(i, LAYERS.size())))
                    .check(PRODUCT);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "com.fasterxml.., dev.pregen.yaml..",
        "org.yaml.., dev.pregen.yaml..",
        "dev.cel.., dev.pregen.cel..",
        "picocli.., dev.pregen.cli.."
    })
    void aLibraryHasOneUser(String library, String user) {
        noClasses()
                .that()
                .resideOutsideOfPackage(user)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dev.pregen.classic..", "dev.pregen.cel.."})
    void onlyThePipelineKnowsADialect(String dialect) {
        noClasses()
                .that()
                .resideOutsideOfPackages(dialect, "dev.pregen.pipeline..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(dialect)
                .check(PRODUCT);
    }

    @Test
    void nothingBeforeTheHostTouchesFilesTheClockOrTheEnvironment() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(LAYERS.subList(0, LAYERS.indexOf("host"))))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.nio.file..")
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "getenv", String.class)
                .check(PRODUCT);
    }

    @Test
    void nothingOpensAConnection() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(http\\..*|.*Socket|URL|.*Connection|InetSocketAddress)")
                .orShould()
                .callMethod(InetAddress.class, "getByName", String.class)
                .check(PRODUCT);
    }
}
