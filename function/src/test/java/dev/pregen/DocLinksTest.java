package dev.pregen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The links between the pages of the manual. */
class DocLinksTest {
    private static final Pattern CODE_BLOCK = Pattern.compile("(?ms)^ *(`{3,}).*?^ *\\1$");
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!\\w+:)([^)\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

    @Test
    void everyRelativeLinkAndAnchorResolves() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pages("README.md", "CHANGELOG.md", "CONTRIBUTING.md", "docs", "kptfile-examples")) {
            brokenLinks(page).forEach(link -> broken.add(Pregen.ROOT.relativize(page) + ": " + link));
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void theReadmeListsEveryPage() throws IOException {
        String readme = Files.readString(Pregen.ROOT.resolve("README.md"));
        String table = readme.substring(readme.indexOf("\n## Docs\n"));
        assertThat(pages("docs"))
                .isNotEmpty()
                .allSatisfy(page -> assertThat(table).contains("(docs/" + page.getFileName() + ")"));
    }

    @Test
    void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
        Path page = Files.writeString(folder.resolve("a.md"), """
                ## 1. Why `this`?
                ```yaml
                # comment
                ```
                [a](#1-why-this) [b](a.md#comment) [c](b.md) [d](https://example.com) `[e](code)`
                """);
        assertThat(brokenLinks(page)).containsExactly("a.md#comment", "b.md");
    }

    private static List<Path> pages(String... places) throws IOException {
        List<Path> pages = new ArrayList<>();
        for (String place : places) {
            try (Stream<Path> files = Files.walk(Pregen.ROOT.resolve(place))) {
                files.filter(file -> file.toString().endsWith(".md")).forEach(pages::add);
            }
        }
        return pages;
    }

    private static List<String> brokenLinks(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (String link : found(RELATIVE_LINK, prose(page).replaceAll("(`+).+?\\1", ""))) {
            String[] parts = link.split("#", 2);
            Path file = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            if (!Files.exists(file) || (parts.length == 2 && !anchors(file).contains(parts[1]))) {
                broken.add(link);
            }
        }
        return broken;
    }

    /** As GitHub makes them from the headings. */
    private static List<String> anchors(Path page) throws IOException {
        return found(HEADING, prose(page)).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static String prose(Path page) throws IOException {
        return CODE_BLOCK.matcher(Files.readString(page)).replaceAll("");
    }

    private static List<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).toList();
    }
}
