package dev.pregen.host.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.input.FileTree;
import dev.pregen.host.input.IoErrors;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.host.input.UserPath;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The paths of a repository that Git knows and has not checked out. On disk they look like files that were deleted. */
record Checkout(List<Absent> absent) {
    private static final int SECONDS = 600;

    /** A submodule that is empty, or a path that a sparse checkout leaves out. */
    record Absent(Path path, boolean submodule) {}

    /** @param top a folder that may lack {@code .git}, as the copy that Argo CD gives a plugin does */
    static Checkout of(Path top, ProcessContext process) {
        List<Absent> absent = new ArrayList<>();
        try {
            survey(top, absent, process);
        } catch (IOException failure) {
            throw IoErrors.reading(top.toString(), failure);
        }
        return new Checkout(absent);
    }

    private static void survey(Path top, List<Absent> absent, ProcessContext process) throws IOException {
        if (Files.exists(gitFolder(top).resolve("info/sparse-checkout"))) {
            skipped(top, process).forEach(path -> absent.add(new Absent(path, false)));
        }
        for (Path submodule : submodules(top)) {
            if (FileTree.children(submodule).stream().allMatch(child -> child.endsWith(".git"))) {
                absent.add(new Absent(submodule, true));
            } else {
                survey(submodule, absent, process);
            }
        }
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
                .map(entry -> UserPath.real(top.resolve(entry.group(1))))
                .filter(folder -> folder.startsWith(top) && !folder.equals(top) && Files.isDirectory(folder))
                .toList();
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }

    /** The manifests and submodules that the index marks as skipped, and that are not on disk. */
    private static List<Path> skipped(Path top, ProcessContext process) {
        Program git = Program.find("git", process)
                .orElseThrow(() -> new Problem(
                        InputCode.PROGRAM_MISSING,
                        Position.NONE,
                        "cannot tell which files this sparse checkout lacks: git is not on the PATH",
                        "install git, or add its folder to PATH"));
        Program.Ending ending;
        try (ScratchFolder scratch = new ScratchFolder()) {
            List<String> arguments = List.of("-c", "core.fsmonitor=false", "ls-files", "-t", "--stage", "-z");
            ending = git.run(arguments, top, new byte[0], SECONDS, scratch);
        }
        if (!ending.succeeded()) {
            throw new Problem(Diagnostic.of(
                            InputCode.CANNOT_READ,
                            Position.NONE,
                            "git cannot tell which files this sparse checkout lacks:",
                            "")
                    .withDetails(ending.err().lines().toList()));
        }
        List<Path> skipped = new ArrayList<>();
        for (String line : new String(ending.out(), UTF_8).split("\0", -1)) {
            // TAG MODE ID STAGE, a tab, and the path. The mode of a submodule is 160000.
            String path = line.substring(line.indexOf('\t') + 1);
            if (line.startsWith("S ")
                    && (line.startsWith("S 160000") || FileTree.isManifestName(path))
                    && !Files.exists(top.resolve(path))) {
                skipped.add(top.resolve(path));
            }
        }
        return skipped;
    }
}
