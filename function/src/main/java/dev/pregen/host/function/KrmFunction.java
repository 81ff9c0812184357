package dev.pregen.host.function;

import static java.util.Objects.requireNonNull;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.build.ClusterInputs;
import dev.pregen.host.build.InputLoader;
import dev.pregen.host.input.Boundary;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.host.input.UserPath;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.Deletions;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.lifecycle.Previous;
import dev.pregen.output.OutputPlan;
import dev.pregen.output.OutputScan;
import dev.pregen.pipeline.Inputs;
import dev.pregen.pipeline.PassThrough;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.pipeline.Run;
import dev.pregen.render.Marks;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.YamlException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** pregen as a KRM function: a ResourceList on stdin, and one on stdout. */
public final class KrmFunction {
    private final ProcessContext process;
    private final ResourceList list;
    private final ResourceListWriter response;

    private KrmFunction(ProcessContext process, ResourceList list) {
        this.process = process;
        this.list = list;
        this.response = new ResourceListWriter(list);
    }

    /** Whether it succeeded. If not, the items go back unchanged, with the errors as results. */
    public static boolean run(ProcessContext process) throws IOException {
        ResourceList list = ResourceList.read(process.readInput());
        KrmFunction function = new KrmFunction(process, list);
        List<Diagnostic> diagnostics;
        Run run = null;
        try {
            run = function.render().withUnusedAllowances();
            diagnostics = run.diagnostics();
        } catch (Problem problem) {
            diagnostics = problem.diagnostics();
        } catch (YamlException unreadable) {
            diagnostics = List.of(Diagnostic.of(unreadable));
        }
        // kustomize shows stderr, and never the results.
        process.tell(diagnostics);
        if (run == null || run.failed()) {
            new ResourceListWriter(list).write(diagnostics, process.out());
            return false;
        }
        function.response.write(diagnostics, process.out());
        // kpt keeps stderr in the Kptfile's status, which a second render must leave as it is.
        if (!list.isFromKpt()) {
            process.tell(Deletions.notices(run.plan(), true));
            process.summarize(run.plan().summary());
        }
        return true;
    }

    private Run render() {
        PolicySet config = configuration();
        return list.caller() == ResourceList.Caller.IN_PLACE ? inPlace(config) : stateless(config);
    }

    private PolicySet configuration() {
        Node written = list.functionConfig();
        PolicySet all = PolicySet.of(
                written instanceof Mapping map ? HostKeys.withoutCopies(map, HostKeys::contains) : written);
        PolicySet config = all.one(all.options().text(Option.CLUSTER));
        if (!config.charts().isEmpty()) {
            Text chart = config.charts().get(0).chart();
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    chart.at(),
                    "the chart " + chart.value() + " must be built, and the function builds nothing",
                    "save the output of helm template and name that file, or use pregen render");
        }
        return config;
    }

    /** The items, with what the configuration's paths add to them from the working folder. */
    private Run runWithFiles(PolicySet config, ItemResources items, Optional<Previous> previous) {
        UserPath folder = UserPath.confined(process.folder(), ".", Boundary.workingFolder(process.folder()));
        ClusterInputs loaded = InputLoader.load(
                        List.of(InputPaths.of(config, folder).plus(withoutBuild())), process)
                .get(0);
        Inputs files = loaded.loaded().inputs();
        List<Resource> resources = new ArrayList<>(items.resources());
        List<Resource> context = new ArrayList<>(items.context());
        Set<ResourceId> sent = new HashSet<>();
        resources.forEach(item -> sent.add(item.id()));
        context.forEach(item -> sent.add(item.id()));
        for (Resource resource : files.resources()) {
            if (!sent.contains(resource.id())) {
                resources.add(resource);
            }
        }
        context.addAll(files.context());
        Inputs inputs = new Inputs(
                files.set(), files.options(), resources, context, files.policies(), files.requester(), previous);
        Run run = Pipeline.run(inputs);
        return run.with(loaded.warnings(run).stream()
                .map(warning -> warning.code() == InputCode.UNBUILT_KUSTOMIZATION
                        ? warning.withHint(PackageWarnings.NEVER_BUILDS)
                        : warning)
                .toList());
    }

    private static InputPaths withoutBuild() {
        Options off = Options.NONE.with(Option.BUILD, "false", Position.NONE);
        return new InputPaths("", off, List.of(), List.of(), List.of(), List.of(), Optional.empty(), Optional.empty());
    }

    private Run stateless(PolicySet config) {
        ItemResources items = ItemResources.built(list, config);
        boolean generator = list.caller() == ResourceList.Caller.GENERATOR;
        Run run = runWithFiles(config, items, Optional.empty()).withIdleOptions("under kustomize build");
        PassThrough passThrough = new PassThrough(run);
        for (int i = 0; i < list.items().size(); i++) {
            Optional<Resource> item = items.at(i);
            Optional<Mapping> body = item.isEmpty() ? Optional.empty() : passThrough.of(item.get());
            if (generator || config.options().isOn(Option.ONLY_GENERATED) || (item.isPresent() && body.isEmpty())) {
                response.drop(i);
            } else if (item.isPresent() && !body.get().equals(item.get().body())) {
                response.edit(i, body.get());
            }
        }
        for (Change change : run.plan().changes()) {
            response.add(requireNonNull(change.written())::text);
        }
        if (generator && config.resources().isEmpty()) {
            return run.with(List.of(Diagnostic.of(
                    HostCode.GENERATOR_HAS_NO_INPUT,
                    list.functionConfig().at(),
                    "kustomize sent no resources, as it never does to a generator, so nothing is generated",
                    "list pregen under transformers, or use a PolicySet that names its resources")));
        }
        return run;
    }

    private Run inPlace(PolicySet config) {
        PackageKustomizations kustomizations = new PackageKustomizations(list);
        ItemResources items = ItemResources.inPackage(list, config, kustomizations);
        PackageOutput output = new PackageOutput(list, items);
        OutputScan scan = OutputScan.of(output, config.name());
        boolean fromFiles = list.items().stream()
                .anyMatch(item ->
                        !HostKeys.path(item).isEmpty() && Marks.of(item).isEmpty() && !LedgerFormat.isLedger(item));
        Run run = fromFiles
                ? Pipeline.run(new PackageInputs(list, items).select(config, scan.previous()))
                : runWithFiles(config, items, Optional.of(scan.previous()));
        run = run.with(BrokenItems.warnings(list, config, kustomizations, run));
        if (run.failed()) {
            return run;
        }
        OutputPlan plan = OutputPlan.of(scan, run.plan(), run.inputs().options());
        output.apply(plan, response);
        return run.with(plan.unlisted())
                .with(new PackageSteps(list).abandoned(scan.previous(), run))
                .with(PackageWarnings.of(list, items.resources(), kustomizations, run));
    }
}
