package dev.pregen.host.argocd;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.folder.FileRender;
import dev.pregen.host.folder.ManifestStream;
import dev.pregen.host.input.Buildable;
import dev.pregen.host.input.ConfigFile;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.ManifestReader;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.host.input.UserPath;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Inputs;
import dev.pregen.pipeline.Run;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
        ConfigFile config = parameters.config().isPresent()
                ? ConfigFile.read(folder.place().child(parameters.config().get()), process)
                : new ConfigFile(folder.policySet(), folder.place());
        String cluster = config.set()
                .options()
                .overriddenBy(parameters.inputs().options())
                .text(Option.CLUSTER);
        InputPaths request = config.request(config.set().one(cluster), config.outs())
                .withOut(Optional.empty())
                .plus(InputPaths.of(parameters.inputs(), folder.place()));
        request = withApplication(request, parameters, folder.place(), process.environment());
        request = piped
                ? request.withResources(List.of(UserPath.given(process.folder(), "-")))
                : request.orResources(folder.place());
        folder.refuseTemplates(request, piped);
        FileRender.Result result = FileRender.plan(request, process);
        if (piped && result.entries().stream().noneMatch(entry -> entry.origin() == ManifestReader.Origin.STDIN)) {
            throw new Problem(
                    InputCode.EMPTY_PIPE,
                    Position.NONE,
                    "stdin has no manifest",
                    "see whether the command before the pipe failed");
        }
        Run run = result.run().withIdleOptions("in the plugin");
        run = run.with(unusedDestination(request, run));
        if (!piped && parameters.config().isEmpty()) {
            run = run.with(folder.unread(request));
        }
        process.tell(run.withUnusedAllowances().diagnostics());
        if (run.failed()) {
            return false;
        }
        ManifestStream.write(run, SkipMarker.applied(result.entries()), process.out());
        process.summarize(run.plan().summary());
        return true;
    }

    /** Adds what Argo CD says of the Application and its cluster, which is also what it would tell Helm. */
    private static InputPaths withApplication(
            InputPaths request, ArgoCdParameters parameters, UserPath folder, Map<String, String> environment) {
        Options defaults = Options.NONE.with(Option.APPLIER, "argocd", Position.NONE);
        String destination = environment.getOrDefault("ARGOCD_APP_NAMESPACE", "");
        if (!destination.isEmpty()) {
            defaults = defaults.with(Option.DEFAULT_NAMESPACE, destination, Position.NONE);
        }
        // An Application outside Argo CD's own namespace is called NAMESPACE_NAME.
        String application = environment.getOrDefault("ARGOCD_APP_NAME", "");
        Buildable.Release release = new Buildable.Release(
                parameters.releaseName().orElse(application.substring(application.indexOf('_') + 1)),
                "",
                parameters.values().stream().map(folder::child).toList(),
                // Some clusters report a version such as 1.34+, which Helm cannot read.
                environment.getOrDefault("KUBE_VERSION", "").replaceFirst("[^v\\d.].*", ""),
                Stream.of(environment.getOrDefault("KUBE_API_VERSIONS", "").split(",", -1))
                        .filter(version -> !version.isEmpty())
                        .toList());
        return request.withDefaults(defaults)
                .withRules(request.rules().withRelease(release))
                .withDestination(new Inputs.Destination(
                        destination, parameters.namespaceLabels(), parameters.namespaceAnnotations()));
    }

    private static List<Diagnostic> unusedDestination(InputPaths request, Run run) {
        Inputs.Destination destination = request.destination().orElseThrow();
        boolean implied = request.options().isOn(Option.IMPLIED_NAMESPACES);
        if (!implied && destination.isDescribed()) {
            return List.of(Diagnostic.of(
                    InputCode.DESTINATION_UNSEEN,
                    Position.NONE,
                    "parameter " + (destination.labels().isPresent() ? "namespaceLabels" : "namespaceAnnotations")
                            + " has no effect, so the destination gets nothing",
                    "also set the parameter impliedNamespaces to \"true\""));
        }
        boolean meant = destination.isDescribed() || run.triggers().stream().noneMatch(Resource::isNamespace);
        if (implied && meant && destination.namespace().isEmpty()) {
            return List.of(Diagnostic.of(
                    InputCode.DESTINATION_UNSEEN,
                    Position.NONE,
                    "the Application has no destination namespace for impliedNamespaces to imply",
                    "set spec.destination.namespace"));
        }
        if (!request.options().has(Option.IMPLIED_NAMESPACES)
                && meant
                && run.rules().stream().anyMatch(rule -> rule.watches("v1", GroupKind.NAMESPACE))) {
            return List.of(
                    Diagnostic.of(
                            InputCode.DESTINATION_UNSEEN,
                            Position.NONE,
                            "a rule is for Namespaces, and the application has no Namespace manifest, so its destination gets nothing",
                            "set impliedNamespaces to \"true\" to generate for the destination, or to \"false\" if something else does"));
        }
        return List.of();
    }
}
