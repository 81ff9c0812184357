package dev.pregen.host.argocd;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.folder.FileRender;
import dev.pregen.host.folder.ManifestStream;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.ManifestReader;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.host.input.UserPath;
import dev.pregen.pipeline.Run;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Source;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/** pregen as an Argo CD plugin: the application's folder and the environment in, every manifest out. */
public final class ArgoCd {
    private ArgoCd() {}

    /**
     * Whether it succeeded. If not, nothing is printed, so that Argo CD has nothing to prune by.
     *
     * @param piped whether the manifests come from stdin, and not from the folder
     */
    public static boolean run(ProcessContext process, boolean piped) throws IOException {

        ArgoCdFolder folder = new ArgoCdFolder(process);
        ArgoCdParameters parameters = ArgoCdParameters.of(process.environment());
        InputPaths configured = parameters.config().isPresent()
                ? InputPaths.ofFile(folder.place().child(parameters.config().get()), process)
                : InputPaths.of(folder.policySet(), folder.place());
        InputPaths request =
                withDefaults(configured.plus(InputPaths.of(parameters.inputs(), folder.place())), process, piped);
        if (!piped) {
            request = request.orResources(folder.place());
            folder.refuseTemplatesAtTop();
        }
        folder.refuseTemplatesIn(request);
        FileRender.Result result = FileRender.plan(request, process);
        if (piped && result.entries().stream().noneMatch(ManifestReader.Entry::fromStdin)) {
            throw new Problem(
                    InputCode.EMPTY_PIPE,
                    Position.NONE,
                    "stdin has no manifest",
                    "see whether the command before the pipe failed");
        }
        Run run = result.run().with(idleOptions(request.options()));
        if (!piped && parameters.config().isEmpty()) {
            run = run.with(folder.unread(request));
        }
        process.tell(run.diagnostics());
        if (run.failed()) {
            return false;
        }
        ManifestStream.write(run, withoutSkippedFiles(result.entries()), process.out());
        process.err().print(run.plan().summary() + "\n");
        return true;
    }

    private static InputPaths withDefaults(InputPaths request, ProcessContext process, boolean piped) {
        Options defaults = Options.NONE.with(Option.APPLIER, "argocd", Position.NONE);
        String destination = process.environment().getOrDefault("ARGOCD_APP_NAMESPACE", "");
        if (!destination.isEmpty()) {
            defaults = defaults.with(Option.DEFAULT_NAMESPACE, destination, Position.NONE);
        }
        List<UserPath> stdin = piped ? List.of(UserPath.given(process.folder(), "-")) : List.of();
        return request.withDefaults(defaults).withResources(stdin);
    }

    private static List<Diagnostic> idleOptions(Options options) {
        return Stream.of(Option.values())
                .filter(option -> option.usesPreviousOutput() && options.has(option))
                .map(option -> Diagnostic.of(
                        HostCode.IGNORED_OPTION,
                        Position.NONE,
                        "option " + option.key() + " has no effect in the plugin, which has no previous output",
                        "to use it, commit the output of pregen render --out"))
                .toList();
    }

    /** Argo CD does not apply a file that has its marker anywhere. Rules still see such a file. */
    private static List<ManifestReader.Entry> withoutSkippedFiles(List<ManifestReader.Entry> entries) {
        IdentityHashMap<Source, Boolean> skipped = new IdentityHashMap<>();
        return entries.stream()
                .filter(entry -> entry.fromStdin()
                        || !skipped.computeIfAbsent(
                                entry.resource().at().source(),
                                file -> file.text().contains(Scalars.ARGOCD_SKIP)))
                .toList();
    }
}
