package dev.pregen;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The packages show the pipeline: each may use only those above it in the table of docs/architecture.md. */
class ArchitectureTest {
    private static final List<String> LAYERS = documentedLayers();

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .withImportOption(new ImportOption.DoNotIncludeJars())
            .importPackages("dev.pregen");

    private static List<String> documentedLayers() {
        try {
            return Pattern.compile("(?m)^\\| `([a-z0-9.]+)` \\|")
                    .matcher(Files.readString(Pregen.ROOT.resolve("docs/architecture.md")))
                    .results()
                    .map(row -> "dev.pregen." + row.group(1))
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    @Test
    void everyClassIsInALayerThatNullAwayChecks() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackageName).distinct())
                .containsExactlyInAnyOrderElementsOf(LAYERS);
        assertThat(PRODUCT).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    @Test
    void noLayerUsesALaterOne() {
        assertThat(PRODUCT.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> layerOf(use.getTargetClass()) > layerOf(use.getOriginClass()))
                        .map(use -> use.getOriginClass().getName() + " uses "
                                + use.getTargetClass().getName())
                        .distinct())
                .isEmpty();
    }

    private static int layerOf(JavaClass type) {
        return LAYERS.indexOf(type.getBaseComponentType().getPackageName());
    }

    @Test
    void noTwoFilesShareAName() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({
        "com.fasterxml.., dev.pregen.yaml..",
        "org.yaml.., dev.pregen.yaml..",
        "dev.cel.., dev.pregen.cel..",
        "dev.cel.runtime.planner.., dev.pregen.cel.engine..",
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
    @CsvSource({"dev.pregen.classic.., dev.pregen.convert", "dev.pregen.cel.., dev.pregen.pipeline"})
    void onlyThePipelineAndTheConverterKnowADialect(String dialect, String user) {
        noClasses()
                .that()
                .resideOutsideOfPackages(dialect, user, "dev.pregen.pipeline..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(dialect)
                .check(PRODUCT);
    }

    private static final ArchRule PURITY = noClasses()
            .that()
            .resideOutsideOfPackages("dev.pregen.host..", "dev.pregen.cli..")
            .should()
            .dependOnClassesThat()
            .haveNameMatching(
                    "java\\.(nio\\.(file|channels)\\.(?!(Invalid)?Path(Exception)?$).*|io\\.(RandomAccess)?File.*|lang\\.(Process.*|Runtime)|time\\.Clock)")
            .orShould()
            .accessTargetWhere(
                    describe(
                            "reads the disk, the clock or the environment, or prints",
                            access -> access.getTarget()
                                    .getFullName()
                                    .matches(
                                            "java\\.(nio\\.file\\.Path\\.to(Real|Absolute|Uri)|time\\.\\w+\\.now|lang\\.System\\.(getenv|getPropert|currentTime|nanoTime|in$|out$|err$)).*")));

    @Test
    void nothingBeforeTheHostTouchesFilesTheClockOrTheEnvironment() {
        PURITY.check(PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(classes = {OpensAFile.class, FollowsLinks.class, ReadsTheEnvironment.class, ReadsTheClock.class})
    void thePurityRuleNotices(Class<?> impure) {
        assertThat(PURITY.evaluate(new ClassFileImporter().importClasses(impure))
                        .hasViolation())
                .isTrue();
    }

    interface OpensAFile {
        static InputStream open() throws IOException {
            return new FileInputStream("file");
        }
    }

    interface FollowsLinks {
        static Path follow() throws IOException {
            return Path.of("file").toRealPath();
        }
    }

    interface ReadsTheEnvironment {
        static Map<String, String> read() {
            return System.getenv();
        }
    }

    interface ReadsTheClock {
        static Instant read() {
            return Instant.now();
        }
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
