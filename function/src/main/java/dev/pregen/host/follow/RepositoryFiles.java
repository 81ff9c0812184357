package dev.pregen.host.follow;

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

/** A folder as Git has it: with no empty folder, and with a link as a file. An output folder is there, and holds nothing. */
final class RepositoryFiles implements GitFiles {
    private final UserPath top;
    private final SortedSet<String> folders = new TreeSet<>();
    private final SortedSet<String> files = new TreeSet<>();

    RepositoryFiles(UserPath top, Set<Path> outs) {
        this.top = top;
        add(top, "", outs);
        outs.stream()
                .filter(out -> out.startsWith(top.path()))
                .forEach(out -> addFolder(top.path().relativize(out).toString()));
    }

    private void add(UserPath folder, String path, Set<Path> outs) {
        for (UserPath child : folder.children()) {
            String own = (path.isEmpty() ? "" : path + "/") + child.fileName();
            if (child.fileName().equals(".git") || outs.contains(child.path())) {
                continue;
            } else if (Files.isDirectory(child.path(), LinkOption.NOFOLLOW_LINKS)) {
                add(child, own, outs);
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
