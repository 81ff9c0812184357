package dev.pregen.host.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.krm.Resource;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.ManifestReader;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads a folder as it was committed at a Git ref, without touching the work tree. */
public final class CommittedFiles {
    private static final int SECONDS = 600;

    private final Program git;
    private final Path repository;
    private final ScratchFolder scratch;

    private CommittedFiles(Program git, Path repository, ScratchFolder scratch) {
        this.git = git;
        this.repository = repository;
        this.scratch = scratch;
    }

    /**
     * The resources in the folder's manifests; none if it did not exist then.
     *
     * @param home a path in the repository that the ref is meant for. In a submodule of that one, the ref stands for the
     *     commit that it records
     */
    public static List<Resource> read(UserPath folder, String ref, Path home, ProcessContext process) {
        Path repository = DiskTree.DISK
                .repository(folder.real())
                .orElseThrow(() -> new Problem(
                        InputCode.UNKNOWN_REF,
                        Position.NONE,
                        folder.name() + " is in no Git repository, so it has no " + Node.of(ref),
                        "leave out --base to compare with the folder as it is"))
                .root();
        Program git = Program.find("git", process)
                .orElseThrow(() -> new Problem(
                        InputCode.PROGRAM_MISSING,
                        Position.NONE,
                        "cannot read " + Node.of(ref) + ": git is not on the PATH",
                        "install git, or add its folder to PATH"));
        try (ScratchFolder scratch = new ScratchFolder(process)) {
            CommittedFiles files = new CommittedFiles(git, repository, scratch).upTo(home);
            return files.read(folder.real(), files.commit(ref), ref + ":");
        }
    }

    /** This repository, or the one that has it as a submodule, and so on until one holds the path. */
    private CommittedFiles upTo(Path home) {
        String above = home.startsWith(repository)
                ? ""
                : new String(git("", "rev-parse", "--show-superproject-working-tree"), UTF_8).strip();
        return above.isEmpty() ? this : new CommittedFiles(git, Path.of(above), scratch).upTo(home);
    }

    private Optional<String> find(String ref) {
        // The ref goes through stdin, where it cannot be an option. Only the commit's id is ever an argument.
        String[] found = ref.chars().anyMatch(Character::isISOControl)
                ? new String[0]
                : new String(git(ref + "^{commit}\n", "cat-file", "--batch-check"), UTF_8)
                        .strip()
                        .split(" ", -1);
        return found.length == 3 && found[1].equals("commit") && found[0].matches("[0-9a-f]+")
                ? Optional.of(found[0])
                : Optional.empty();
    }

    private String commit(String ref) {
        return find(ref)
                .orElseThrow(() -> new Problem(
                        InputCode.UNKNOWN_REF,
                        Position.NONE,
                        "Git knows no commit " + Node.of(ref),
                        ref.startsWith("origin/")
                                ? "fetch it first; or, for the branch in this clone, leave out origin/"
                                : "fetch it first; in CI, a branch is often there only as origin/NAME"));
    }

    /** @param prefix what messages put before a path of this repository */
    private List<Resource> read(Path folder, String commit, String prefix) {
        List<String> paths = new ArrayList<>();
        StringBuilder blobs = new StringBuilder();
        List<Resource> resources = new ArrayList<>();
        for (String[] entry : entries(folder, commit)) {
            // The modes of regular files start with 100.
            if (entry[0].startsWith("100") && FileNames.isManifest(entry[3].substring(entry[3].lastIndexOf('/') + 1))) {
                paths.add(prefix + entry[3]);
                blobs.append(entry[2]).append('\n');
            } else if (entry[1].equals("commit")) {
                resources.addAll(inSubmodule(entry[3], entry[2], folder, prefix));
            }
        }
        resources.addAll(resources(paths, git(blobs.toString(), "cat-file", "--batch=%(objectsize)")));
        return resources;
    }

    /** MODE, TYPE, ID and path of what is in the folder, or else of the submodule that the folder is in. */
    private List<String[]> entries(Path folder, String commit) {
        List<String[]> entries = list("-rz", commit, folder);
        for (Path above = folder.getParent();
                entries.isEmpty() && above != null && above.startsWith(repository) && !above.equals(repository);
                above = above.getParent()) {
            entries = list("-dz", commit, above).stream()
                    .filter(entry -> entry[1].equals("commit"))
                    .toList();
        }
        return entries;
    }

    private List<String[]> list(String flags, String commit, Path path) {
        byte[] listing =
                git("", "--literal-pathspecs", "ls-tree", flags, commit, "--", "./" + repository.relativize(path));
        return Arrays.stream(new String(listing, UTF_8).split("\0", -1))
                .filter(line -> !line.isEmpty())
                .map(line -> line.split("[ \t]", 4))
                .toList();
    }

    private List<Resource> inSubmodule(String path, String commit, Path folder, String prefix) {
        CommittedFiles submodule = new CommittedFiles(git, repository.resolve(path), scratch);
        if (!Files.exists(submodule.repository.resolve(".git"))
                || submodule.find(commit).isEmpty()) {
            throw new Problem(
                    InputCode.UNKNOWN_REF,
                    Position.NONE,
                    prefix + path + " is a submodule at the commit " + commit + ", which is not here",
                    "check the submodule out, and run in it: git fetch origin " + commit);
        }
        Path part = folder.startsWith(submodule.repository) ? folder : submodule.repository;
        return submodule.read(part, commit, prefix + path + "/");
    }

    /** Git prints each file after a line with its size, and a line break after it. */
    private static List<Resource> resources(List<String> paths, byte[] batch) {
        List<Resource> resources = new ArrayList<>();
        List<Diagnostic> problems = new ArrayList<>();
        int at = 0;
        for (String path : paths) {
            int start = at;
            while (batch[start] != '\n') {
                start++;
            }
            String size = new String(batch, at, start++ - at, UTF_8);
            if (!size.matches("\\d+")) {
                throw new Problem(InputCode.CANNOT_READ, Position.NONE, "Git does not have " + path, "fetch it");
            }
            int end = start + Integer.parseInt(size);
            ManifestReader.read(Source.decode(path, Arrays.copyOfRange(batch, start, end)), true, problems::add)
                    .forEach(entry -> resources.add(entry.resource()));
            at = end + 1;
        }
        Problem.throwIfAnyError(problems);
        return resources;
    }

    private byte[] git(String input, String... arguments) {
        Program.Ending ending = git.run(List.of(arguments), repository, input.getBytes(UTF_8), SECONDS, scratch);
        if (!ending.succeeded()) {
            throw new Problem(
                    Diagnostic.of(InputCode.CANNOT_READ, Position.NONE, "git cannot read " + repository + ":", "")
                            .withDetails(ending.err().lines().toList()));
        }
        return ending.out();
    }
}
