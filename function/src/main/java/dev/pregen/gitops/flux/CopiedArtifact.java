package dev.pregen.gitops.flux;

import static java.util.Objects.requireNonNull;

import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.GoGlob;
import dev.pregen.krm.Wildcard;
import dev.pregen.tree.Boundary;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** An artifact that is put together from files of others, by an ArtifactGenerator or a GitRepository's {@code include}. */
public final class CopiedArtifact implements Artifact {
    /** What stands for the files of an output folder where a pattern is tried. */
    private static final String SAMPLE = "kustomization.yaml";

    private static final int MOST_FILES = 500_000;

    private final UserPath top;
    private final Map<Path, UserPath> origins = new HashMap<>();
    private final Map<Path, SortedSet<Path>> folders = new HashMap<>();
    private final Map<Path, Output> outputs = new HashMap<>();
    private final List<String> unmatched = new ArrayList<>();
    private int copied;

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
                    .takeWhile(name -> !name.matches(".*[*?\\[\\]].*"))
                    .toList();
        }

        /** A folder that fits is copied with all that it holds. In the pattern, {@code **} is just one name. */
        boolean takes(List<String> file) {
            List<String> names = Wildcard.names(pattern);
            int start = Math.min(start().size(), file.size() - 1);
            return names.size() <= file.size()
                    && IntStream.range(0, names.size()).allMatch(i -> GoGlob.matches(names.get(i), file.get(i)))
                    && exclude.stream()
                            .noneMatch(left -> excludes(left, file)
                                    || excludes(
                                            left.contains("/") ? left : "**/" + left,
                                            file.subList(start, file.size())));
        }

        /** Here it is any number of them, and braces may give choices. */
        private static boolean excludes(String glob, List<String> file) {
            return GoGlob.choices(glob).stream()
                    .anyMatch(one -> Wildcard.matchesPath(Wildcard.names(one + "/**"), file, GoGlob::matches));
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
        for (Copy copy : copies) {
            int before = copied;
            add(copy, copy.from().at(Node.of(String.join("/", copy.start()))));
            if (copied == before) {
                unmatched.add(String.join("/", Wildcard.names(copy.pattern())));
            }
        }
    }

    /** The patterns that fit no file. Flux then fails, and keeps the artifact that it made before. */
    public List<String> unmatched() {
        return unmatched;
    }

    private void add(Copy copy, UserPath path) {
        Output output = copy.from().outputs().get(path.real());
        String relative = copy.from().top().path().relativize(path.real()).toString();
        List<String> names = Wildcard.names(output == null ? relative : relative + "/" + SAMPLE);
        if (output == null && path.isFolder()) {
            path.children().forEach(child -> add(copy, child));
        } else if (path.kind() != Kind.ABSENT && copy.takes(names)) {
            if (++copied > MOST_FILES) {
                throw new Problem(
                        InputCode.INPUT_TOO_LARGE,
                        Position.NONE,
                        "an artifact is copied from more than " + MOST_FILES + " files, which is pregen's limit",
                        "");
            }
            Path place = at(Node.of(copy.destination(names))).path();
            if (output != null) {
                place = requireNonNull(place.getParent());
                folders.putIfAbsent(place, new TreeSet<>());
                outputs.put(
                        place,
                        new Output(
                                output.real(),
                                file -> output.holds().test(file)
                                        && copy.takes(Wildcard.names(relative + "/" + file))));
            }
            put(place, path.onDisk());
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
