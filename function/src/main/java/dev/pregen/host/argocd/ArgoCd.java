package dev.pregen.host.argocd;

import dev.pregen.check.Check;
import dev.pregen.check.IdleOptions;
import dev.pregen.check.Result;
import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.gitops.argocd.SkipMarker;
import dev.pregen.host.folder.ManifestStream;
import dev.pregen.host.load.ConfigFile;
import dev.pregen.host.load.ListedRelease;
import dev.pregen.host.load.Loaded;
import dev.pregen.host.load.Loader;
import dev.pregen.host.load.Request;
import dev.pregen.host.load.Unit;
import dev.pregen.host.process.Heap;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.input.Inputs;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.pipeline.Run;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.util.ArrayList;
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
        Request.Builder builder = Request.of(config.set().one(cluster), config.folder())
                .add(parameters.inputs(), folder.place())
                .output(Optional.empty(), config.outs());
        addApplication(builder, parameters, folder.place(), process.environment());
        Request request = (piped
                        ? builder.add(Unit.Role.RESOURCES, new Unit.Stdin())
                        : builder.orResources(folder.place()))
                .build();
        folder.refuseTemplates(request, piped);

        Loaded loaded = Loader.load(request, process);
        List<Check> checks =
                new ArrayList<>(List.<Check>of(new IdleOptions("in the plugin"), ArgoCd::checkDestination));
        if (!piped && parameters.config().isEmpty()) {
            checks.add((result, log) -> folder.unread(request).forEach(log::add));
        }
        List<Manifests.Entry> applied = applied(loaded);
        Run run = Pipeline.plain().within(Heap.BYTES).run(loaded.inputs(), loaded.checksAnd(checks));
        process.tell(run.allMessages());
        if (run.failed()) {
            return false;
        }
        ManifestStream.write(run.result(), applied, process.out());
        process.summarize(run.plan().summary());
        return true;
    }

    /** The resources that Argo CD would apply. Throws a {@link Problem} if stdin was to give them, and has none. */
    private static List<Manifests.Entry> applied(Loaded loaded) {
        List<Manifests.Entry> applied = new ArrayList<>();
        for (Loaded.Part part : loaded.resources()) {
            Unit.Origin origin = part.unit().origin();
            if (origin instanceof Unit.Stdin && part.manifests().entries().isEmpty()) {
                throw new Problem(
                        InputCode.EMPTY_PIPE,
                        Position.NONE,
                        "stdin has no manifest",
                        "see whether the command before the pipe failed");
            } else if (!(origin instanceof Unit.File
                    && SkipMarker.skips(part.manifests().resources()))) {
                applied.addAll(part.manifests().entries());
            }
        }
        return applied;
    }

    /** Adds what Argo CD says of the Application and its cluster, which is also what it would tell Helm. */
    private static void addApplication(
            Request.Builder request, ArgoCdParameters parameters, UserPath folder, Map<String, String> environment) {
        Options defaults = Options.NONE.with(Option.APPLIER, "argocd", Position.NONE);
        String destination = environment.getOrDefault("ARGOCD_APP_NAMESPACE", "");
        if (!destination.isEmpty()) {
            defaults = defaults.with(Option.DEFAULT_NAMESPACE, destination, Position.NONE);
        }
        // An Application outside Argo CD's own namespace is called NAMESPACE_NAME.
        String application = environment.getOrDefault("ARGOCD_APP_NAME", "");
        ListedRelease release = new ListedRelease(
                parameters.releaseName().orElse(application.substring(application.indexOf('_') + 1)),
                "",
                parameters.values().stream().map(folder::child).toList(),
                environment.getOrDefault("KUBE_VERSION", ""),
                Stream.of(environment.getOrDefault("KUBE_API_VERSIONS", "").split(",", -1))
                        .filter(version -> !version.isEmpty())
                        .toList());
        request.application(
                defaults,
                new Inputs.Destination(destination, parameters.namespaceLabels(), parameters.namespaceAnnotations()),
                release);
    }

    private static void checkDestination(Result run, RunLog log) {
        Inputs.Destination destination = run.inputs().destination().orElseThrow();
        boolean implied = run.options().isOn(Option.IMPLIED_NAMESPACES);
        boolean meant = destination.isDescribed() || run.triggers().stream().noneMatch(Resource::isNamespace);
        if (!implied && destination.isDescribed()) {
            log.add(unseen(
                    "parameter " + (destination.labels().isPresent() ? "namespaceLabels" : "namespaceAnnotations")
                            + " has no effect, so the destination gets nothing",
                    "also set the parameter impliedNamespaces to \"true\""));
        } else if (implied && meant && destination.namespace().isEmpty()) {
            log.add(unseen(
                    "the Application has no destination namespace for impliedNamespaces to imply",
                    "set spec.destination.namespace"));
        } else if (!run.options().has(Option.IMPLIED_NAMESPACES) && meant && run.watches("v1", GroupKind.NAMESPACE)) {
            log.add(
                    unseen(
                            "a rule is for Namespaces, and the application has no Namespace manifest, so its destination gets nothing",
                            "set impliedNamespaces to \"true\" to generate for the destination, or to \"false\" if something else does"));
        }
    }

    private static Diagnostic unseen(String message, String hint) {
        return Diagnostic.of(InputCode.DESTINATION_UNSEEN, Position.NONE, message, hint);
    }
}
