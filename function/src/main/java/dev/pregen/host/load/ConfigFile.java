package dev.pregen.host.load;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.tree.Boundary;
import dev.pregen.tree.FileWalk;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A configuration that was read from a file.
 *
 * @param folder where its paths start
 */
public record ConfigFile(PolicySet set, UserPath folder) {
    /** The pregen.yaml in the working folder, or the nearest one above it within the Git repository. */
    public static Optional<UserPath> find(ProcessContext process) {
        Path working = DiskTree.DISK.real(process.folder());
        return find(working, working, working);
    }

    /** The same from another folder. If that is in no repository, the search ends at the outermost folder. */
    static Optional<UserPath> find(Path start, Path outermost, Path working) {
        Path top = DiskTree.DISK.repository(start).map(Boundary::root).orElse(outermost);
        for (Path folder = start; folder != null && folder.startsWith(top); folder = folder.getParent()) {
            if (Files.exists(folder.resolve(PolicySet.FILE_NAME))) {
                return Optional.of(new UserPath(
                        DiskTree.DISK,
                        folder.resolve(PolicySet.FILE_NAME),
                        working.relativize(folder.resolve(PolicySet.FILE_NAME)).toString(),
                        Optional.empty(),
                        Position.NONE));
            }
        }
        return Optional.empty();
    }

    /**
     * Its paths stay within the boundary of the file's own path, or else within its Git repository. Without one they
     * stay within the working folder, or else within the file's folder.
     */
    public static ConfigFile read(UserPath file, ProcessContext process) {
        PolicySet set = PolicySet.of(document(file, process));
        Path folder = file.isStdin()
                ? process.folder().toAbsolutePath().normalize()
                : file.path().toAbsolutePath().resolveSibling(".").normalize();
        Path working = process.folder().toAbsolutePath().normalize();
        Boundary near = DiskTree.workingFolder(folder.startsWith(working) ? working : folder);
        Boundary boundary = file.boundary()
                .orElse(DiskTree.DISK.repository(DiskTree.DISK.real(folder)).orElse(near));
        return new ConfigFile(set, DiskTree.confined(folder, file.parent().name(), boundary));
    }

    /** The one document of a file. */
    public static Node document(UserPath file, ProcessContext process) {
        if (!file.isStdin() && file.isFolder()) {
            throw new Problem(InputCode.INVALID_PATH, file.at(), file.name() + " is a folder", "name a file");
        }
        List<Node> documents =
                Yaml.read(
                                file.isStdin()
                                        ? process.readInput()
                                        : FileWalk.under(file).get(0).path().source())
                        .stream()
                        .filter(document -> !document.isEmpty())
                        .map(Document::root)
                        .toList();
        if (documents.size() > 1) {
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    documents.get(1).at(),
                    "this file must hold one document",
                    "to run several policies, list them in a PolicySet");
        }
        return documents.isEmpty() ? Null.NULL : documents.get(0);
    }

    /** The output folders of all clusters. Throws a {@link Problem} if one cannot be used. */
    public OutputFolders outs() {
        return new OutputFolders(set.each("").stream()
                .flatMap(cluster -> cluster.out().stream())
                .map(this::out)
                .toList());
    }

    private UserPath out(Text written) {
        UserPath out = folder.child(written);
        out.requireInside();
        for (Path name : folder.boundary().orElseThrow().root().relativize(out.real())) {
            if (name.toString().equalsIgnoreCase(".git")) {
                throw new Problem(
                        InputCode.INVALID_PATH, out.at(), out.name() + " is within Git's own folder", "choose another");
            }
        }
        if (folder.isWithin(out)) {
            throw new Problem(
                    InputCode.INVALID_PATH,
                    out.at(),
                    "the output folder " + out.name() + " holds the PolicySet",
                    "give the output a folder of its own, such as generated");
        }
        return out;
    }
}
