package dev.pregen.gitops.flux;

import dev.pregen.formats.GoGlob;
import dev.pregen.krm.Wildcard;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that Flux leaves out of a source. Unlike Git, it lets a pattern bring back a file of an ignored folder. */
final class SourceIgnore {
    private static final String FILE = ".sourceignore";
    private static final String ALWAYS = ".git/ .gitignore .gitmodules .gitattributes";

    /** These hold only for a source without any pattern of its own. */
    private static final String USUALLY = "*.jpg *.jpeg *.gif *.png *.wmv *.flv *.tar.gz *.zip .github/ .circleci/"
            + " .travis.yml .gitlab-ci.yml appveyor.yml .drone.yml cloudbuild.yaml codeship-services.yml"
            + " codeship-steps.yml .goreleaser.yml .sops.yaml .flux.yaml";

    private final UserPath top;
    private final List<Line> always = lines(ALWAYS.replace(' ', '\n'));
    private final List<Line> usually = lines(USUALLY.replace(' ', '\n'));
    private final List<Line> last;
    private final Map<Path, List<Line>> byFolder = new HashMap<>();
    private @Nullable Boolean anyOwn;

    private record Line(List<String> names, boolean ignoring, boolean forFolders) {
        static Line of(String line) {
            String pattern = line.replaceFirst("^!", "").replaceFirst("(?<![\\\\ ]) +$", "");
            String path = pattern.replaceFirst("/$", "");
            return new Line(
                    Stream.of(((path.contains("/") ? "" : "**/") + path).split("/", -1))
                            .filter(name -> !name.isEmpty())
                            .toList(),
                    !line.startsWith("!"),
                    pattern.endsWith("/"));
        }

        boolean fits(List<String> file) {
            return IntStream.rangeClosed(1, file.size() - (forFolders ? 1 : 0))
                    .anyMatch(length -> Wildcard.matchesPath(names, file.subList(0, length), GoGlob::matches));
        }
    }

    /** @param last the patterns in the source's spec */
    SourceIgnore(UserPath top, String last) {
        this.top = top;
        this.last = lines(last);
    }

    synchronized boolean ignores(Path relative) {
        List<String> names = Wildcard.names(relative.toString());
        boolean ignored = after(always, names, false) || (after(usually, names, false) && !hasOwnPatterns());
        UserPath folder = top;
        for (int depth = 0; depth < names.size(); depth++) {
            ignored = after(linesIn(folder), names.subList(depth, names.size()), ignored);
            folder = folder.child(Node.of(names.get(depth)));
        }
        return after(last, names, ignored);
    }

    private static boolean after(List<Line> lines, List<String> file, boolean before) {
        boolean ignored = before;
        for (Line line : lines) {
            ignored = line.fits(file) ? line.ignoring() : ignored;
        }
        return ignored;
    }

    private boolean hasOwnPatterns() {
        if (anyOwn == null) {
            anyOwn = !last.isEmpty() || hasPatternsUnder(top);
        }
        return anyOwn;
    }

    private boolean hasPatternsUnder(UserPath folder) {
        return !linesIn(folder).isEmpty()
                || folder.children().stream()
                        .filter(child -> child.isFolder() && child.real().equals(child.path()))
                        .anyMatch(child -> !child.fileName().equals(".git") && hasPatternsUnder(child));
    }

    private List<Line> linesIn(UserPath folder) {
        return byFolder.computeIfAbsent(folder.path(), path -> {
            UserPath file = folder.child(Node.of(FILE));
            return file.isFile() && file.isInside() ? lines(file.source().text()) : List.of();
        });
    }

    private static List<Line> lines(String text) {
        return text.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(Line::of)
                .toList();
    }
}
