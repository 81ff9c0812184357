package dev.pregen.cli;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicySet;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.host.input.UserPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** The inputs of render, which every command that looks at a render takes too. */
final class InputFlags {
    @Parameters(paramLabel = "PATH", description = "Files and folders of resources, or - for stdin.")
    List<String> paths = new ArrayList<>();

    @CommandLine.Option(
            names = "--policy",
            paramLabel = "PATH",
            order = 1,
            description = "Policies and exceptions; may be repeated. Default: those among the resources.")
    List<String> policies = new ArrayList<>();

    @CommandLine.Option(
            names = "--context",
            paramLabel = "PATH",
            order = 2,
            description = "Resources for lookups and cloning only; may be repeated.")
    List<String> context = new ArrayList<>();

    @CommandLine.Option(
            names = "--config",
            paramLabel = "FILE",
            order = 3,
            description = "A PolicySet, or any other functionConfig. Flags override its options.")
    @Nullable
    String config;

    @CommandLine.Option(
            names = "--out",
            paramLabel = "DIR",
            order = 4,
            description = "The folder of committed output: one file for each resource, and the ledger.")
    @Nullable
    String out;

    Options options = Options.NONE;

    Optional<String> misuse() {
        return paths.isEmpty() && config == null
                ? Optional.of("name at least one PATH, or - for stdin, or give --config")
                : Optional.empty();
    }

    InputPaths request(ProcessContext process) {
        InputPaths flags = new InputPaths(
                PolicySet.DEFAULT_NAME,
                options,
                places(paths, process),
                places(policies, process),
                List.of(),
                places(context, process),
                place(options.given().get(Option.USER_INFO), process),
                place(out, process));
        if (config == null) {
            return flags;
        }
        UserPath file = UserPath.given(process.folder(), config);
        return InputPaths.ofFile(file, process).plus(flags).orResources(InputPaths.folderOf(file, process));
    }

    private static List<UserPath> places(List<String> paths, ProcessContext process) {
        List<UserPath> places = new ArrayList<>();
        for (String path : paths) {
            places.add(UserPath.given(process.folder(), path));
        }
        return places;
    }

    private static Optional<UserPath> place(@Nullable String path, ProcessContext process) {
        return path == null ? Optional.empty() : Optional.of(UserPath.given(process.folder(), path));
    }
}
