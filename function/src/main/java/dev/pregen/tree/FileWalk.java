package dev.pregen.tree;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the YAML and JSON files under a path, in the order of their names. Hidden files and folders are left out. */
public final class FileWalk {
    private final List<Found> found = new ArrayList<>();
    private final List<UserPath> entered = new ArrayList<>();
    private final List<PassedOver> misnamed = new ArrayList<>();
    private final Predicate<UserPath> leftOut;
    private final boolean building;
    private final Set<Path> seen = new HashSet<>();

    /**
     * A file to read, or a folder to build.
     *
     * @param path with all links resolved
     * @param inFolder whether it was found in a folder, and not named
     */
    public record Found(UserPath path, boolean inFolder) {}

    /**
     * Throws a {@link Problem} if a path cannot be reached, or leads out of its boundary.
     *
     * @param leftOut which of the files and folders that it finds are no input
     * @param building whether a folder with a kustomization or a chart is found as a whole, and not entered
     */
    public FileWalk(UserPath start, Predicate<UserPath> leftOut, boolean building) {
        this.leftOut = leftOut;
        this.building = building;
        visit(building && FileNames.BUILT.contains(start.fileName()) && start.isFile() ? start.parent() : start, false);
    }

    /** Every file under a path. */
    public static List<Found> under(UserPath start) {
        return new FileWalk(start, path -> false, false).found;
    }

    public List<Found> found() {
        return found;
    }

    /** The folders whose files were listed, with all links resolved. */
    public List<UserPath> entered() {
        return entered;
    }

    /** The files that were not read, though they hold a manifest. */
    public List<PassedOver> misnamed() {
        return misnamed;
    }

    private void visit(UserPath given, boolean inFolder) {
        Tree.Kind kind = given.kind();
        if (kind == Tree.Kind.PIPE && inFolder) {
            throw new Problem(
                    InputCode.CANNOT_READ,
                    given.at(),
                    given.name() + " is a pipe, a socket or a device, and reading it might never end",
                    "move it out of the folder; to read a pipe, name it on the command line");
        }
        UserPath path = given.with(given.tree().reach(given), given.name());
        path.requireInside();
        if (!seen.add(path.path())) {
            return;
        }
        if (kind != Tree.Kind.FOLDER || (building && path.has(FileNames.BUILT))) {
            found.add(new Found(path, inFolder));
            return;
        }
        entered.add(path);
        boolean all = path.tree().isPackage();
        for (UserPath child : path.children()) {
            String name = child.fileName();
            if (name.startsWith(".") && !all) {
                continue;
            }
            // What cannot be reached may be a folder of manifests, so it is visited, and fails.
            if (all || FileNames.isManifest(name) || child.isFolder() || child.kind() == Tree.Kind.ABSENT) {
                if (!leftOut.test(child)) {
                    visit(child, true);
                }
            } else if (!FileNames.KUSTOMIZATION.contains(name) && !leftOut.test(child)) {
                BrokenFiles.checkMisnamed(child).ifPresent(misnamed::add);
            }
        }
    }
}
