package dev.pregen.host.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.host.process.ProcessContext;
import java.nio.file.Path;
import java.util.List;

/** Asks Git where a clone comes from. */
public final class GitRemotes {
    private static final int SECONDS = 30;

    private GitRemotes() {}

    /** The URLs of its remotes; none without Git. */
    public static List<String> of(Path folder, ProcessContext process) {
        return Program.find("git", process).stream()
                .flatMap(git -> {
                    try (ScratchFolder scratch = new ScratchFolder(process)) {
                        List<String> arguments = List.of("config", "--local", "--get-regexp", "^remote\\..*\\.url$");
                        return new String(
                                        git.run(arguments, folder, new byte[0], SECONDS, scratch)
                                                .out(),
                                        UTF_8)
                                .lines();
                    }
                })
                .map(line -> line.substring(line.indexOf(' ') + 1))
                .toList();
    }
}
