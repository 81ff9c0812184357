package dev.pregen.host.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.host.process.ProcessContext;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks Git about a work tree. Without Git, or outside a repository, each answer is empty. */
public final class GitQueries {
    private static final int SECONDS = 60;

    private GitQueries() {}

    /** The URLs of its remotes. */
    public static List<String> remotes(Path folder, ProcessContext process) {
        return ask(folder, process, "config", "--local", "-z", "--get-regexp", "^remote\\..*\\.url$")
                .map(entry -> entry.substring(entry.indexOf('\n') + 1))
                .toList();
    }

    /** The files and whole folders that are ignored and not tracked, and so will never be pushed. */
    public static Set<Path> ignored(Path top, ProcessContext process) {
        return ask(
                        top,
                        process,
                        "-c",
                        "core.fsmonitor=false",
                        "ls-files",
                        "-z",
                        "--others",
                        "--ignored",
                        "--exclude-standard",
                        "--directory")
                .map(path -> UserPath.resolve(top, path, Position.NONE))
                .collect(Collectors.toSet());
    }

    private static Stream<String> ask(Path folder, ProcessContext process, String... arguments) {
        return Program.find("git", process).stream()
                .flatMap(git -> {
                    try (ScratchFolder scratch = new ScratchFolder(process)) {
                        byte[] said = git.run(List.of(arguments), folder, new byte[0], SECONDS, scratch)
                                .out();
                        return Stream.of(new String(said, UTF_8).split("\0", -1));
                    }
                })
                .filter(entry -> !entry.isEmpty());
    }
}
