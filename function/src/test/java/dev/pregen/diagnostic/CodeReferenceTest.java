package dev.pregen.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** docs/codes.md is made from the declarations of the codes, and a test raises each of them. */
class CodeReferenceTest {
    /** The first line of a message in a transcript. */
    private static final Pattern PRINTED = Pattern.compile("(?m)^(?:error|warning|notice): .* \\[([a-z0-9-]+)]$");

    /** An id in brackets, an id whose hint a test follows, or a constant that an assertion compares with. */
    private static final Pattern EXPECTED =
            Pattern.compile("\\[([a-z0-9-]+)]|refusedUntilAllowed\\(\\s*\"([a-z0-9-]+)\""
                    + "|(?:isEqualTo|contains\\w*)\\(\\s*\\w+Code\\.([A-Z0-9_]+)");

    /** A comment, a list of option allow, or an assertion that a text is absent. */
    private static final Pattern NOT_EXPECTED =
            Pattern.compile("(?m)^\\s*(?://|/?\\*).*|allow: \\[.*?]|doesNotContain\\w*\\([^)]*");

    @Test
    void theReferenceIsCurrent() throws IOException {
        Path page = Pregen.ROOT.resolve("docs/codes.md");
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(page, reference());
        }
        assertThat(page)
                .as("run mvn test -Dtest=CodeReferenceTest -Dregenerate")
                .hasContent(reference());
    }

    @Test
    void everyCodeIsListedOnceAndUsed() throws IOException {
        List<Code> declared = Stream.of(Code.class.getPermittedSubclasses())
                .flatMap(family -> Stream.of(family.getEnumConstants()))
                .map(Code.class::cast)
                .toList();
        assertThat(Code.all()).containsExactlyInAnyOrderElementsOf(declared);
        assertThat(declared.stream().map(Code::id)).doesNotHaveDuplicates();
        String source = String.join(
                "", Folders.read(Pregen.ROOT.resolve("function/src/main/java")).values());
        assertThat(declared).allMatch(code -> source.contains("Code." + code.name()));
    }

    @Test
    void aTestRaisesEveryCode() throws IOException {
        Set<String> raised = new HashSet<>();
        texts("testdata", ".approved.txt")
                .forEach(text -> PRINTED.matcher(text).results().forEach(line -> raised.add(line.group(1))));
        texts("function/src/test/java", ".java").forEach(text -> raised.addAll(expectedIn(text)));

        assertThat(Code.all().stream().filter(code -> !raised.contains(code.id()) && !raised.contains(code.name())))
                .as("codes that no approved transcript shows, and no test expects as [id]")
                .isEmpty();
    }

    @Test
    void namingACodeIsNotExpectingIt() {
        assertThat(expectedIn("""
                // [comment]
                Set.of("listed", InputCode.LISTED);
                run("options: {allow: [allowed]}");
                assertThat(err).doesNotContain("x", "[absent]").contains("x [printed]");
                assertThat(code).isEqualTo(InputCode.COMPARED);
                repository.refusedUntilAllowed("followed", "render");
                """)).containsExactly("printed", "COMPARED", "followed");
    }

    private static List<String> expectedIn(String source) {
        return EXPECTED.matcher(NOT_EXPECTED.matcher(source).replaceAll(""))
                .results()
                .flatMap(found -> Stream.of(found.group(1), found.group(2), found.group(3)))
                .filter(Objects::nonNull)
                .toList();
    }

    private static List<String> texts(String folder, String suffix) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Pregen.ROOT.resolve(folder))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(suffix)).toList()) {
                texts.add(Files.readString(file));
            }
        }
        return texts;
    }

    private static String reference() {
        StringBuilder page = new StringBuilder("""
                # Messages and their codes

                <!-- Generated: mvn test -Dtest=CodeReferenceTest -Dregenerate -->

                Every message ends its first line with a code in brackets. Scripts should read the code, since the wording may
                change. [Troubleshooting](troubleshooting.md#errors-warnings-and-notices) explains the three severities, and how
                to allow a warning.
                """);
        Map<String, List<Code>> sections = new LinkedHashMap<>();
        Stream.of("Errors", "Warnings", "Notices").forEach(title -> sections.put(title, new ArrayList<>()));
        for (Code code : Code.all()) {
            String word = code.entry().severity().word();
            sections.get(Character.toUpperCase(word.charAt(0)) + word.substring(1) + "s")
                    .add(code);
        }
        sections.forEach((title, codes) -> {
            page.append("\n## ").append(title).append("\n\n");
            codes.stream()
                    .sorted(Comparator.comparing(Code::id))
                    .forEach(code -> page.append(
                            "- `%s`: %s\n".formatted(code.id(), code.entry().meaning())));
        });
        return page.toString();
    }
}
