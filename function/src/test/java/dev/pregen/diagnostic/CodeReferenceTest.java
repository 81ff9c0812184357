package dev.pregen.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** docs/codes.md is made from the declarations of the codes. */
class CodeReferenceTest {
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
            page.append("\n## ").append(title).append("\n\n| Code | Meaning |\n|---|---|\n");
            codes.stream()
                    .sorted(Comparator.comparing(Code::id))
                    .forEach(code -> page.append(
                            "| `%s` | %s |\n".formatted(code.id(), code.entry().meaning())));
        });
        return page.toString();
    }
}
