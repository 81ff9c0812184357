package dev.pregen.cli;

import dev.pregen.cluster.TestMocks;
import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.folder.FileRender;
import dev.pregen.host.load.ConfigFile;
import dev.pregen.host.load.Loader;
import dev.pregen.host.load.OutputFolders;
import dev.pregen.host.load.Request;
import dev.pregen.host.load.Unit;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.pipeline.Run;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** The inputs of render, which every command that looks at a render takes too. */
final class InputFlags {
    @Parameters(
            paramLabel = "PATH",
            description = "Files and folders of resources, or - for stdin. Default: what pregen.yaml names.")
    List<String> paths = new ArrayList<>();

    @CommandLine.Option(
            names = {"-p", "--policy"},
            paramLabel = "PATH",
            order = 1,
            description =
                    "Files and folders of policies and exceptions. May be repeated. Default: those among the resources.")
    List<String> policies = new ArrayList<>();

    @CommandLine.Option(
            names = "--context",
            paramLabel = "PATH",
            order = 2,
            description = "Resources that rules may look up or clone, and that trigger nothing. May be repeated.")
    List<String> context = new ArrayList<>();

    @CommandLine.Option(
            names = "--config",
            paramLabel = "FILE",
            order = 3,
            description =
                    "The PolicySet to use in place of pregen.yaml, or any other functionConfig. Flags override its options.")
    @Nullable
    String config;

    @CommandLine.Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            order = 4,
            description =
                    "The folder to keep the output in, one file for each object. With -, print it although the PolicySet has an out.")
    @Nullable
    String out;

    Options options = Options.NONE;

    Optional<String> misuse() {
        return options.has(Option.CLUSTER) && !mayHaveConfig()
                ? Optional.of("--cluster needs a PolicySet: give --config, or name no PATH")
                : Optional.empty();
    }

    /** The same for a command that has --against. */
    Optional<String> misuse(@Nullable String against) {
        boolean stdinTaken =
                "-".equals(config) || Stream.of(paths, policies, context).anyMatch(given -> given.contains("-"));
        return stdinTaken && "-".equals(against)
                ? Optional.of("stdin cannot be both an input and --against")
                : misuse();
    }

    /** The objects of the file that --against names. */
    static List<Resource> dump(String against, Request request, ProcessContext process) {
        UserPath dump = process.path(against);
        for (UserPath input : request.paths(Unit.Role.RESOURCES)) {
            if (dump.isWithin(input)) {
                throw new Problem(
                        InputCode.INVALID_PATH,
                        Position.NONE,
                        dump.name() + " is within the input " + input.name()
                                + ", so its objects would count as written by hand",
                        "keep it outside the inputs");
            }
        }
        return Loader.resources(dump, process);
    }

    /** Whether a PolicySet may say what the flags do not. */
    boolean mayHaveConfig() {
        return config != null || paths.isEmpty();
    }

    /** The run of the one cluster that the command is for. It writes nothing. */
    Run run(boolean detailed, ProcessContext process) {
        Pipeline pipeline = detailed ? Pipeline.inDetail(Mapping.empty(), TestMocks.NONE) : Pipeline.plain();
        return new FileRender(pipeline, List.of(), process)
                .plan(requests(process, true))
                .get(0)
                .run();
    }

    /** A request for each cluster of the PolicySet, or just one if flags name a cluster or an output folder. */
    List<Request> requests(ProcessContext process, boolean single) {
        return requests(process, single, true);
    }

    /** For a command that prints no manifests, and so can take several clusters that have no output folder. */
    List<Request> everyCluster(ProcessContext process) {
        return requests(process, false, false);
    }

    private List<Request> requests(ProcessContext process, boolean single, boolean printing) {
        Optional<UserPath> given = Optional.ofNullable(out).map(process::path);
        if (!mayHaveConfig()) {
            return List.of(withFlags(Request.empty(), process)
                    .output(given, OutputFolders.NONE)
                    .build());
        }
        ConfigFile file = ConfigFile.read(configPath(process), process);
        if (config == null && file.set().isNone()) {
            throw invalidConfig(
                    configPath(process).name() + " is empty",
                    "restore it from version control, or write a PolicySet in it");
        }
        OutputFolders outs = file.outs();
        // The PolicySet's own option only settles a choice that must be made: it never narrows a render or a check.
        List<PolicySet> clusters =
                single || out != null || (printing && outs.all().isEmpty())
                        ? List.of(file.set()
                                .one(file.set().options().overriddenBy(options).text(Option.CLUSTER)))
                        : file.set().each(options.text(Option.CLUSTER));
        List<Request> requests = new ArrayList<>();
        for (PolicySet cluster : clusters) {
            Optional<UserPath> own = cluster.out().map(file.folder()::child);
            Request.Builder request = withFlags(Request.of(cluster, file.folder()), process);
            if (request.build().paths(Unit.Role.RESOURCES).isEmpty()
                    && file.set().clusters().size() > 1) {
                throw invalidConfig(
                        "cluster " + cluster.cluster() + " has no resources", "list its folders under resources");
            }
            if (printing && given.isEmpty() && own.isEmpty() && clusters.size() > 1) {
                throw invalidConfig(
                        "cluster " + cluster.cluster() + " has no out, and only one cluster can be printed",
                        "give it an out, or choose it with --cluster");
            }
            given.ifPresent(folder -> refuseOtherOut(folder, own, outs));
            requests.add(request.orResources(file.folder())
                    .output("-".equals(out) && own.isPresent() ? Optional.empty() : given.or(() -> own), outs)
                    .build());
        }
        return requests;
    }

    UserPath configPath(ProcessContext process) {
        return config != null
                ? process.path(config)
                : ConfigFile.find(process)
                        .orElseThrow(() -> new Problem(
                                HostCode.BAD_USAGE,
                                Position.NONE,
                                "there is no " + PolicySet.FILE_NAME + " here, nor above in a Git repository",
                                "run pregen init; or name at least one PATH, or - for stdin, or give --config"));
    }

    /** The messages of a failed command, and a word on pregen.yaml if the user may have expected it to be read. */
    List<Diagnostic> explaining(List<Diagnostic> failure, ProcessContext process) {
        boolean expected = !mayHaveConfig()
                && policies.isEmpty()
                && failure.stream()
                        .map(Diagnostic::code)
                        .anyMatch(
                                List.of(HostCode.BAD_USAGE, PolicyCode.NOTHING_TO_RUN, InputCode.CANNOT_READ)
                                        ::contains);
        Optional<UserPath> file = expected ? ConfigFile.find(process) : Optional.empty();
        List<Diagnostic> all = new ArrayList<>(failure);
        if (file.isPresent()) {
            all.add(Diagnostic.of(
                    InputCode.CONFIG_NOT_USED,
                    Position.NONE,
                    file.get().name() + " is not used, because the command names the PATH " + paths.get(0),
                    "leave that out. --cluster NAME chooses a cluster, and diff --base REF compares with a branch"));
        }
        return all;
    }

    /** All clusters of a set bear the same marks, so one would take the other's files for its own. */
    private static void refuseOtherOut(UserPath given, Optional<UserPath> own, OutputFolders outs) {
        for (UserPath other : outs.all()) {
            if (!own.equals(Optional.of(other)) && (given.isWithin(other) || other.isWithin(given))) {
                throw new Problem(
                        InputCode.INVALID_PATH,
                        other.at(),
                        "--out " + given.name() + " overlaps the output of another cluster, " + other.name(),
                        "leave out --out, or name another folder");
            }
        }
    }

    /** The error for flags that need an output folder, where neither they nor the PolicySet give one. */
    static Problem badUsage(String message, String command) {
        return new Problem(HostCode.BAD_USAGE, Position.NONE, message, "see pregen " + command + " --help");
    }

    private static Problem invalidConfig(String message, String hint) {
        return new Problem(InputCode.INVALID_CONFIG, Position.NONE, message, hint);
    }

    private Request.Builder withFlags(Request.Builder request, ProcessContext process) {
        paths.forEach(path -> request.add(Unit.Role.RESOURCES, process.path(path)));
        policies.forEach(path -> request.add(Unit.Role.POLICIES, process.path(path)));
        context.forEach(path -> request.add(Unit.Role.CONTEXT, process.path(path)));
        return request.options(options, process::path);
    }
}
