package dev.pregen.host.input;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
        Path working = UserPath.real(process.folder());
        Path top = Boundary.repository(working).map(Boundary::root).orElse(working);
        String up = "";
        for (Path folder = working; folder != null && folder.startsWith(top); folder = folder.getParent()) {
            if (Files.exists(folder.resolve(PolicySet.FILE_NAME))) {
                return Optional.of(new UserPath(
                        folder.resolve(PolicySet.FILE_NAME),
                        up + PolicySet.FILE_NAME,
                        Optional.empty(),
                        Position.NONE));
            }
            up += "../";
        }
        return Optional.empty();
    }

    /**
     * Its paths stay within the boundary of the file's own path, or else within its Git repository. Without one they
     * stay within the working folder, or else within the file's folder.
     */
    public static ConfigFile read(UserPath file, ProcessContext process) {
        PolicySet set = PolicySet.of(new InputFiles(process).single(file));
        Path folder = file.isStdin()
                ? process.folder().toAbsolutePath().normalize()
                : file.path().toAbsolutePath().resolveSibling(".").normalize();
        String name =
                file.name().contains("/") ? file.name().substring(0, file.name().lastIndexOf('/')) : ".";
        Path working = process.folder().toAbsolutePath().normalize();
        Boundary near = Boundary.workingFolder(folder.startsWith(working) ? working : folder);
        Boundary boundary = file.boundary()
                .orElse(Boundary.repository(UserPath.real(folder)).orElse(near));
        return new ConfigFile(set, UserPath.confined(folder, name, boundary));
    }

    /** The request of one cluster of the set, with its output folder. */
    public InputPaths request(PolicySet cluster, List<UserPath> outs) {
        InputPaths paths = InputPaths.of(cluster, folder);
        return paths.withRules(paths.rules().withOuts(outs))
                .withOut(cluster.out().map(folder::child));
    }

    /** The output folders of all clusters. Throws a {@link Problem} if one cannot be used. */
    public List<UserPath> outs() {
        List<UserPath> outs = new ArrayList<>();
        List<Path> taken = new ArrayList<>();
        for (PolicySet cluster : set.each("")) {
            if (cluster.out().isPresent()) {
                UserPath out = out(cluster.out().get());
                Path real = out.real();
                for (int i = 0; i < taken.size(); i++) {
                    if (real.startsWith(taken.get(i)) || taken.get(i).startsWith(real)) {
                        throw new Problem(
                                InputCode.INVALID_PATH,
                                out.at(),
                                "the output folders " + outs.get(i).name() + " and " + out.name()
                                        + " overlap, so one cluster would prune the other's files",
                                "give each cluster a folder of its own, side by side");
                    }
                }
                outs.add(out);
                taken.add(real);
            }
        }
        return outs;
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
