package dev.pregen.gitops.flux;

import static java.util.Objects.requireNonNull;

import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.pregen.formats.GoGlob;
import dev.pregen.krm.Wildcard;
import dev.pregen.tree.Boundary;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An artifact that is put together from files of others, by an ArtifactGenerator or a GitRepository's {@code include}. */
public final class CopiedArtifact implements Artifact {
    /** What stands for the files of an output folder where a pattern is tried. */
    private static final String SAMPLE = "kustomization.yaml";

    private final UserPath top;
    private final Map<Path, UserPath> origins = new HashMap<>();
    private final Map<Path, SortedSet<Path>> folders = new HashMap<>();
    private final Map<Path, Output> outputs = new HashMap<>();

    /**
     * One step of copying.
     *
     * @param pattern a path or a glob in the other artifact
     * @param to a path in this one; a folder if it ends with a slash
     */
    public record Copy(Artifact from, String pattern, String to, List<String> exclude) {
        /** The folder or file that the pattern starts with. */
        List<String> start() {
            return Wildcard.names(pattern).stream()
                    .takeWhile(name -> !name.matches(".*[*?\\[\\]{].*"))
                    .toList();
        }

        /** A folder that fits is copied with all that it holds. */
        boolean takes(List<String> file) {
            int start = Math.min(start().size(), file.size() - 1);
            return fits(pattern, file)
                    && exclude.stream()
                            .noneMatch(left -> fits(left, file)
                                    || fits(
                                            left.contains("/") ? left : "**/" + left,
                                            file.subList(start, file.size())));
        }

        private static boolean fits(String glob, List<String> file) {
            Matcher choice = Pattern.compile("\\{([^{}]*)}").matcher(glob);
            return choice.find()
                    ? Stream.of(choice.group(1).split(",", -1))
                            .anyMatch(one ->
                                    fits(glob.substring(0, choice.start()) + one + glob.substring(choice.end()), file))
                    : Wildcard.matchesPath(Wildcard.names(glob + "/**"), file, GoGlob::matches);
        }

        /** Only {@code FOLDER/**} and a plain path lose their first names. */
        String destination(List<String> file) {
            List<String> start = start();
            List<String> rest = Wildcard.names(pattern)
                    .subList(start.size(), Wildcard.names(pattern).size());
            if (rest.isEmpty() && file.equals(start) && !to.isEmpty() && !to.endsWith("/")) {
                return to;
            }
            int dropped =
                    rest.isEmpty() ? Math.max(0, start.size() - 1) : rest.equals(List.of("**")) ? start.size() : 0;
            return to + "/" + String.join("/", file.subList(dropped, file.size()));
        }
    }

    /** The {@code place} gives its paths their start and their names. A later copy wins. */
    public CopiedArtifact(UserPath place, List<Copy> copies) {
        Boundary boundary = new Boundary(place.real(), "its Flux source");
        this.top = new UserPath(this, place.real(), place.name(), Optional.of(boundary), place.at());
        copies.forEach(copy -> add(copy, copy.from().at(Node.of(String.join("/", copy.start())))));
    }

    private void add(Copy copy, UserPath path) {
        Output output = copy.from().outputs().get(path.real());
        String relative = copy.from().top().path().relativize(path.real()).toString();
        List<String> names = Wildcard.names(output == null ? relative : relative + "/" + SAMPLE);
        if (output == null && path.isFolder()) {
            path.children().forEach(child -> add(copy, child));
        } else if (path.kind() != Kind.ABSENT && copy.takes(names)) {
            Path copied = at(Node.of(copy.destination(names))).path();
            if (output != null) {
                copied = requireNonNull(copied.getParent());
                folders.putIfAbsent(copied, new TreeSet<>());
                outputs.put(
                        copied,
                        new Output(
                                output.real(),
                                file -> output.holds().test(file)
                                        && copy.takes(Wildcard.names(relative + "/" + file))));
            }
            put(copied, path.onDisk());
        }
    }

    /** A folder counts as the one that its first file came from. */
    private void put(Path path, UserPath origin) {
        origins.put(path, origin);
        Path parent = path.getParent();
        if (parent != null && !path.equals(top.path())) {
            folders.computeIfAbsent(parent, key -> new TreeSet<>()).add(path);
            if (!origins.containsKey(parent)) {
                put(parent, origin.lexical(Node.of("..")));
            }
        }
    }

    @Override
    public UserPath top() {
        return top;
    }

    @Override
    public Map<Path, Output> outputs() {
        return outputs;
    }

    @Override
    public UserPath onDisk(UserPath path) {
        return origins.getOrDefault(path.real(), path);
    }

    @Override
    public Kind kind(Path path) {
        return folders.containsKey(real(path))
                ? Kind.FOLDER
                : origins.containsKey(real(path)) ? Kind.FILE : Kind.ABSENT;
    }

    @Override
    public List<Path> children(UserPath folder) {
        return List.copyOf(folders.getOrDefault(folder.real(), new TreeSet<>()));
    }
}
