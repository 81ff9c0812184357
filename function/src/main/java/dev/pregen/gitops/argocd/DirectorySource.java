package dev.pregen.gitops.argocd;

import dev.pregen.formats.GoGlob;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder that Argo CD reads as plain files, with the source's block {@code directory}. */
public record DirectorySource(UserPath folder, Mapping settings) {
    private static final Pattern MANIFEST = Pattern.compile(".*\\.(yaml|yml|json|jsonnet)");

    /** Whether it reads a file, given by its path on the disk. */
    public boolean takes(Path file) {
        Path relative = folder.path().relativize(file);
        String include = settings.text("include");
        return file.startsWith(folder.path())
                && (settings.isTrue("recurse") || relative.getNameCount() == 1)
                && MANIFEST.matcher(relative.toString()).matches()
                && !fits(settings.text("exclude"), relative)
                && (include.isEmpty() || fits(include, relative));
    }

    /** Here {@code *} does not stop at a slash. */
    private static boolean fits(String pattern, Path file) {
        return GoGlob.choices(pattern).stream()
                .anyMatch(one -> GoGlob.matches(one.replace("[!", "[^"), file.toString()));
    }

    /**
     * The files that it reads, hidden ones included. A link to a folder is not followed.
     *
     * @param leftOut the files and folders that are not to be looked at
     */
    public List<UserPath> files(Predicate<Path> leftOut) {
        return under(folder, leftOut).toList();
    }

    private Stream<UserPath> under(UserPath parent, Predicate<Path> leftOut) {
        return parent.isFolder() && !leftOut.test(parent.path())
                ? parent.children().stream().flatMap(child -> {
                    if (child.isFile()) {
                        return takes(child.path()) && !leftOut.test(child.path()) ? Stream.of(child) : Stream.empty();
                    }
                    return settings.isTrue("recurse")
                                    && child.real().equals(child.path())
                                    && !child.fileName().equals(".git")
                            ? under(child, leftOut)
                            : Stream.empty();
                })
                : Stream.empty();
    }
}
