package dev.pregen.host.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.IoErrors;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.tree.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The paths of a repository that Git knows and has not checked out. On disk they look like files that were deleted. */
public final class Checkout {
    private static final int SECONDS = 600;

    private Checkout() {}

    public record Absent(Path path, Reason reason) {}

    /** Why a path is missing, in the words that follow its name, and what to do. */
    public enum Reason {
        SUBMODULE(
                "is a submodule that is not checked out, so what it holds is missing",
                "run git submodule update --init --recursive; in CI, have the checkout fetch submodules"),
        SPARSE(
                "is left out of this sparse checkout, so what it holds is missing",
                "add it with git sparse-checkout add, or run git sparse-checkout disable"),
        /** The path is the top of the repository. */
        UNKNOWN(
                "is a sparse checkout, and git did not say which files it lacks",
                "see that git is on the PATH, and that git ls-files works there");

        public final String words;
        public final String hint;

        Reason(String words, String hint) {
            this.words = words;
            this.hint = hint;
        }
    }

    /** What is not checked out. The top folder may lack {@code .git}, as the copy that Argo CD gives a plugin does. */
    public static List<Absent> absent(Path top, ProcessContext process) {
        List<Absent> absent = new ArrayList<>();
        try {
            survey(top, absent, process);
        } catch (IOException failure) {
            throw IoErrors.reading(top.toString(), failure);
        }
        return absent;
    }

    private static void survey(Path top, List<Absent> absent, ProcessContext process) throws IOException {
        if (isSparse(gitFolder(top))) {
            absent.addAll(skipped(top, process));
        }
        for (Path submodule : submodules(top)) {
            if (DiskTree.children(submodule).stream().allMatch(child -> child.endsWith(".git"))) {
                absent.add(new Absent(submodule, Reason.SUBMODULE));
            } else {
                survey(submodule, absent, process);
            }
        }
    }

    /** The patterns stay when the checkout is made whole again. */
    private static boolean isSparse(Path git) throws IOException {
        Path config = git.resolve("config.worktree");
        return Files.exists(git.resolve("info/sparse-checkout"))
                && !(Files.exists(config) && text(config).contains("sparseCheckout = false"));
    }

    /** In a linked work tree or a submodule, {@code .git} is a file that names the folder. */
    private static Path gitFolder(Path top) throws IOException {
        Path git = top.resolve(".git");
        return Files.isRegularFile(git)
                ? top.resolve(text(git).replace("gitdir:", "").strip())
                : git;
    }

    /** Git makes the folder of each submodule, so an entry without one is only left over. This needs no Git to run. */
    private static List<Path> submodules(Path top) throws IOException {
        Path file = top.resolve(".gitmodules");
        if (!Files.isRegularFile(file)) {
            return List.of();
        }
        return Pattern.compile("(?im)^\\s*path\\s*=\\s*\"?([^\\x00\\r\\n]+?)\"?\\s*$")
                .matcher(text(file))
                .results()
                .map(entry -> DiskTree.DISK.real(top.resolve(entry.group(1))))
                .filter(folder -> folder.startsWith(top) && !folder.equals(top) && Files.isDirectory(folder))
                .toList();
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }

    /** The manifests and submodules that the index marks as skipped, and that are not on disk. */
    private static List<Absent> skipped(Path top, ProcessContext process) {
        Optional<Program.Ending> listing;
        try (ScratchFolder scratch = new ScratchFolder(process)) {
            List<String> arguments = List.of("-c", "core.fsmonitor=false", "ls-files", "-t", "--stage", "-z");
            listing = Program.find("git", process)
                    .map(git -> git.run(arguments, top, new byte[0], SECONDS, scratch))
                    .filter(Program.Ending::succeeded);
        }
        if (listing.isEmpty()) {
            return List.of(new Absent(top, Reason.UNKNOWN));
        }
        List<Absent> skipped = new ArrayList<>();
        for (String line : new String(listing.get().out(), UTF_8).split("\0", -1)) {
            // TAG MODE ID STAGE, a tab, and the path. The mode of a submodule is 160000.
            String path = line.substring(line.indexOf('\t') + 1);
            if (line.startsWith("S ")
                    && (line.startsWith("S 160000") || FileNames.isManifest(path))
                    && !Files.exists(top.resolve(path))) {
                skipped.add(new Absent(top.resolve(path), Reason.SPARSE));
            }
        }
        return skipped;
    }
}
