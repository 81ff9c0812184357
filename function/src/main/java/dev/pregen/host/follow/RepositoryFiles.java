package dev.pregen.host.follow;

import com.google.common.collect.Sets;
import dev.pregen.gitops.argocd.GitFiles;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Source;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** A folder as Git would commit it: with no empty folder, nothing that is ignored, and a link as a file. An output folder is there, and holds nothing. */
final class RepositoryFiles implements GitFiles {
    private final UserPath top;
    private final SortedSet<String> folders = new TreeSet<>();
    private final SortedSet<String> files = new TreeSet<>();

    RepositoryFiles(UserPath top, Set<Path> outs, Set<Path> ignored) {
        this.top = top;
        add(top, "", Sets.union(outs, ignored));
        outs.stream()
                .filter(out -> out.startsWith(top.path()))
                .forEach(out -> addFolder(top.path().relativize(out).toString()));
    }

    private void add(UserPath folder, String path, Set<Path> leftOut) {
        for (UserPath child : folder.children()) {
            String own = (path.isEmpty() ? "" : path + "/") + child.fileName();
            if (child.fileName().equals(".git") || leftOut.contains(child.path())) {
                continue;
            }
            if (Files.isDirectory(child.path(), LinkOption.NOFOLLOW_LINKS)) {
                add(child, own, leftOut);
            } else {
                files.add(own);
                addFolder(path);
            }
        }
    }

    private void addFolder(String path) {
        if (!path.isEmpty() && folders.add(path)) {
            addFolder(path.substring(0, Math.max(0, path.lastIndexOf('/'))));
        }
    }

    @Override
    public List<String> folders() {
        return List.copyOf(folders);
    }

    @Override
    public List<String> files() {
        return List.copyOf(files);
    }

    @Override
    public Source read(String path) {
        UserPath file = top.child(Node.of(path));
        file.requireInside();
        return file.source();
    }
}
