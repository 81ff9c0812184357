package dev.pregen.gitops.flux;

import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.pregen.tree.Boundary;
import dev.pregen.tree.Tree;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A folder as source-controller would pack it. Its files keep their paths. */
public final class FolderArtifact implements Artifact {
    private final UserPath folder;
    private final Mapping spec;
    private final SourceIgnore ignore;
    private final Map<Path, Output> outputs = new HashMap<>();
    private final Map<Path, Kind> kinds = new ConcurrentHashMap<>();

    /** The {@code spec} is the source's, and empty if that is not known. */
    public FolderArtifact(UserPath folder, Mapping spec, Set<Path> outs) {
        this.folder = folder.with(folder.real(), folder.name());
        this.spec = spec;
        this.ignore = new SourceIgnore(this.folder, spec.text("ignore"));
        for (Path out : outs) {
            if (out.startsWith(this.folder.path())) {
                outputs.put(out, new Output(out, file -> holds(out.resolve(file))));
            }
        }
    }

    @Override
    public UserPath top() {
        Boundary boundary = new Boundary(folder.path(), "its Flux source");
        return new UserPath(this, folder.path(), folder.name(), Optional.of(boundary), folder.at());
    }

    @Override
    public Map<Path, Output> outputs() {
        return outputs;
    }

    @Override
    public UserPath onDisk(UserPath path) {
        return new UserPath(folder.tree(), path.real(), path.name(), folder.boundary(), path.at());
    }

    @Override
    public Kind kind(Path path) {
        Kind kind = kinds.get(real(path));
        if (kind == null) {
            kind = look(real(path));
            kinds.put(real(path), kind);
        }
        return kind;
    }

    private Kind look(Path path) {
        Tree disk = folder.tree();
        if (!path.startsWith(folder.path())
                || path.endsWith(".git")
                || !disk.real(path).equals(path)) {
            return Kind.ABSENT;
        } else if (outputs.keySet().stream().anyMatch(out -> out.startsWith(path))) {
            return Kind.FOLDER;
        }
        Kind kind = disk.kind(path);
        boolean held = kind == Kind.FOLDER
                ? !isLeftOutSubmodule(path) && entries(path).anyMatch(child -> kind(child) != Kind.ABSENT)
                : kind == Kind.FILE && holds(path);
        return held ? kind : Kind.ABSENT;
    }

    private boolean isLeftOutSubmodule(Path path) {
        return spec.has("url")
                && !spec.find("recurseSubmodules").isTrue()
                && !path.equals(folder.path())
                && folder.tree().kind(path.resolve(".git")) != Kind.ABSENT;
    }

    private boolean holds(Path file) {
        Path relative = folder.path().relativize(file);
        List<Node> sparse = spec.list("sparseCheckout");
        return (sparse.isEmpty()
                        || sparse.stream()
                                .anyMatch(kept -> relative.toString()
                                        .startsWith(kept.text().replaceFirst("^\\./", ""))))
                && !ignore.ignores(relative);
    }

    @Override
    public List<Path> children(UserPath parent) {
        return entries(parent.real())
                .filter(child -> kind(child) != Kind.ABSENT)
                .toList();
    }

    private Stream<Path> entries(Path parent) {
        UserPath onDisk = folder.with(parent, folder.path().relativize(parent).toString());
        SortedSet<Path> entries =
                new TreeSet<>(onDisk.isFolder() ? folder.tree().children(onDisk) : List.of());
        for (Path out : outputs.keySet()) {
            if (out.startsWith(parent) && !out.equals(parent)) {
                entries.add(parent.resolve(out.getName(parent.getNameCount())));
            }
        }
        return entries.stream();
    }
}
