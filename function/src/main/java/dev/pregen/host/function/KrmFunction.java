package dev.pregen.host.function;

import static java.util.Objects.requireNonNull;

import dev.pregen.check.Check;
import dev.pregen.check.IdleOptions;
import dev.pregen.config.Option;
import dev.pregen.config.PolicyKinds;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.load.Loaded;
import dev.pregen.host.load.Loader;
import dev.pregen.host.load.Request;
import dev.pregen.host.load.Unit;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.Heap;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Deletions;
import dev.pregen.output.OutputPlan;
import dev.pregen.output.OutputScan;
import dev.pregen.output.PassThrough;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.pipeline.Run;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.YamlException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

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
            run = function.render();
            diagnostics = run.allMessages();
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
        Node written = list.functionConfig();
        PolicySet all = PolicySet.of(
                written instanceof Mapping map ? HostKeys.withoutCopies(map, HostKeys::contains) : written);
        PolicySet config = all.one(all.options().text(Option.CLUSTER));
        ItemResources items = new ItemResources(list, config);
        return list.caller() == ResourceList.Caller.IN_PLACE ? inPlace(config, items) : stateless(config, items);
    }

    /** Some items, and what the configuration's paths add to them from the working folder. */
    private Loaded withFiles(PolicySet config, List<Resource> items) {
        UserPath folder = DiskTree.confined(process.folder(), ".", DiskTree.workingFolder(process.folder()));
        Set<ResourceId> sent = items.stream().map(Resource::id).collect(Collectors.toSet());
        Source own = list.document().root().at().source();
        return Loader.load(
                        Request.of(config, folder)
                                .add(Unit.Role.RESOURCES, new Unit.Items(items))
                                .withoutBuilds()
                                .build(),
                        process)
                .without(resource -> !resource.at().source().equals(own) && sent.contains(resource.id()));
    }

    private Loaded inPackage(PolicySet config, ItemTree tree) {
        Request request = Request.of(config, tree.base())
                .orResources(tree.root())
                .add(Unit.Role.RESOURCES, new Unit.Items(tree.always()))
                .withoutBuilds()
                .build();
        Loaded loaded = Loader.load(request, process);
        // Such a policy configures the subpackage's own step and is never applied, so it may share a name with one
        // here.
        return loaded.inputs().policies().stream().noneMatch(PolicyKinds::isPolicy)
                ? loaded
                : loaded.without(item -> PolicyKinds.isPolicy(item)
                        && item.isLocalConfig()
                        && list.paths().isInSubpackage(item.body()));
    }

    private Run stateless(PolicySet config, ItemResources items) {
        boolean generator = list.caller() == ResourceList.Caller.GENERATOR;
        Loaded loaded = withFiles(config, items.require(index -> !generator));
        Check hasInput = (result, log) -> {
            if (generator && config.resources().isEmpty()) {
                log.add(Diagnostic.of(
                        HostCode.GENERATOR_HAS_NO_INPUT,
                        list.functionConfig().at(),
                        "kustomize sent no resources, as it never does to a generator, so nothing is generated",
                        "list pregen under transformers, or use a PolicySet that names its resources"));
            }
        };
        Run run = Pipeline.plain()
                .within(Heap.BYTES)
                .run(loaded.inputs(), loaded.checksAnd(List.of(new IdleOptions("under kustomize build"), hasInput)));
        PassThrough passThrough = new PassThrough(run.result());
        for (int i = 0; i < list.items().size(); i++) {
            Optional<Resource> item = items.at(i);
            Optional<Mapping> body = item.flatMap(passThrough::of);
            if (generator || config.options().isOn(Option.ONLY_GENERATED) || (item.isPresent() && body.isEmpty())) {
                response.drop(i);
            } else if (item.isPresent() && !body.get().equals(item.get().body())) {
                response.edit(i, body.get());
            }
        }
        run.plan().changes().forEach(change -> response.add(requireNonNull(change.written())::text));
        return run;
    }

    private Run inPlace(PolicySet config, ItemResources items) {
        ItemTree tree = new ItemTree(list, items, config.exclude());
        boolean fromFiles = list.items().stream()
                .anyMatch(item -> !HostKeys.path(item).isEmpty() && !ItemResources.isGenerated(item));
        Loaded loaded = fromFiles ? inPackage(config, tree) : withFiles(config, items.require(index -> true));
        IntPredicate setAside = index -> tree.isSetAside(index, loaded.patches());
        List<Resource> applied = items.require(setAside.negate());
        PackageOutput output = new PackageOutput(list, items, setAside);
        OutputScan scan = OutputScan.of(output, config.name());
        Check ofOutput = (result, log) -> {
            if (!result.isStoppedBy(log)) {
                OutputPlan.of(scan, result.plan(), result.options()).unlisted().forEach(log::add);
                new PackageSteps(list).check(result, log);
                new PackageWarnings(list, applied, process.folder().toAbsolutePath()).check(result, log);
            }
        };
        Run run = Pipeline.plain()
                .within(Heap.BYTES)
                .run(loaded.inputs().with(scan.previous()), loaded.checksAnd(List.of(ofOutput)));
        if (!run.failed()) {
            output.apply(OutputPlan.of(scan, run.plan(), config.options()), response);
        }
        return run;
    }
}
