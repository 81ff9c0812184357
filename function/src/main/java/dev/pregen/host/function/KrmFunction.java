package dev.pregen.host.function;

import static java.util.Objects.requireNonNull;

import dev.pregen.config.Option;
import dev.pregen.config.PolicyKinds;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.CompileLog;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.input.Boundary;
import dev.pregen.host.input.InputFiles;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.ManifestReader;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.host.input.UserPath;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.ObjectLists;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.Deletions;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.lifecycle.Previous;
import dev.pregen.output.Kustomizations;
import dev.pregen.output.OutputPlan;
import dev.pregen.output.OutputScan;
import dev.pregen.pipeline.Inputs;
import dev.pregen.pipeline.PassThrough;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.pipeline.Run;
import dev.pregen.render.Marks;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** pregen as a KRM function: a ResourceList on stdin, and one on stdout. */
public final class KrmFunction {
    private final ProcessContext process;
    private final ResourceList list;
    private final ResourceListWriter response;

    /** The items that are resources, by their index. */
    private final SortedMap<Integer, Resource> resources = new TreeMap<>();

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
        process.tell(Deletions.notices(run.plan(), true, List.of()));
        process.err().print(run.plan().summary() + "\n");
        return true;
    }

    private Run render() {
        PolicySet config = PolicySet.of(list.functionConfig());
        ResourceList.Caller caller = list.caller();
        if (caller != ResourceList.Caller.GENERATOR) {
            identifyItems();
        }
        return caller == ResourceList.Caller.IN_PLACE
                ? inPlace(config)
                : stateless(config, caller == ResourceList.Caller.GENERATOR);
    }

    private void identifyItems() {
        CompileLog log = CompileLog.collecting();
        for (int i = 0; i < list.items().size(); i++) {
            Node item = list.items().get(i);
            String file = HostKeys.path(item);
            boolean nameless = item.text("metadata", "name").isEmpty();
            if (nameless
                    && (ManifestReader.isToolFile(item)
                            || item.text("kind").isEmpty()
                            || Kustomizations.FILE_NAMES.contains(file))
                    && !file.isEmpty()) {
                continue;
            }
            if (ObjectLists.isList(item)) {
                log.add(Diagnostic.of(
                        HostCode.INVALID_RESOURCE_LIST,
                        item.at(),
                        "the host sent this " + item.text("kind") + " unopened, so no rule would see its items",
                        "write them as separate documents, or use pregen render"));
                continue;
            }
            Optional<Resource> resource = log.attempt(() -> Resource.of(item));
            if (resource.isPresent()) {
                resources.put(i, resource.get());
            }
        }
        log.throwIfAny();
    }

    /** The items, with what the configuration's paths add to them from the working folder. */
    private Run runWithFiles(PolicySet config, Optional<Previous> previous) {
        InputFiles.Loaded loaded = InputFiles.load(
                InputPaths.of(
                        config, UserPath.confined(process.folder(), ".", Boundary.workingFolder(process.folder()))),
                process);
        Inputs files = loaded.inputs();
        List<Resource> all = new ArrayList<>(resources.values());
        Set<ResourceId> sent = new HashSet<>();
        all.forEach(item -> sent.add(item.id()));
        files.resources().stream()
                .filter(resource -> !sent.contains(resource.id()))
                .forEach(all::add);
        Inputs inputs = new Inputs(
                files.set(), files.options(), all, files.context(), files.policies(), files.requester(), previous);
        return Pipeline.run(inputs).with(loaded.warnings());
    }

    private Run stateless(PolicySet config, boolean generator) {
        Run run = runWithFiles(config, Optional.empty());
        PassThrough passThrough = new PassThrough(run);
        for (int i = 0; i < list.items().size(); i++) {
            Resource item = resources.get(i);
            Optional<Mapping> body = item == null ? Optional.empty() : passThrough.of(item);
            if (generator || config.options().isOn(Option.ONLY_GENERATED) || (item != null && body.isEmpty())) {
                response.drop(i);
            } else if (item != null && !body.get().equals(item.body())) {
                response.replaceWhole(i, Yaml.write(body.get()));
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
        PackageOutput output = new PackageOutput(list);
        OutputScan scan = OutputScan.of(output, config.name());
        boolean fromFiles = list.items().stream()
                .anyMatch(item ->
                        !HostKeys.path(item).isEmpty() && Marks.of(item).isEmpty() && !LedgerFormat.isLedger(item));
        Run run = fromFiles
                ? Pipeline.run(new PackageInputs(list, List.copyOf(resources.values()), output)
                        .select(config, scan.previous()))
                : runWithFiles(config, Optional.of(scan.previous()));
        if (run.failed()) {
            return run;
        }
        OutputPlan plan = OutputPlan.of(scan, run.plan(), run.inputs().options());
        output.apply(plan, response);
        return run.with(plan.unlisted()).with(packageWarnings(run));
    }

    private List<Diagnostic> packageWarnings(Run run) {
        List<Diagnostic> warnings = new ArrayList<>();
        PassThrough passThrough = new PassThrough(run);
        boolean selected = false;
        for (Resource item : resources.values()) {
            selected |= !item.annotation(HostKeys.INTERNAL + "kpt-resource-id").isEmpty();
            if (PolicyKinds.isPolicy(item)
                    && !item.isLocalConfig()
                    && !passThrough.of(item).equals(Optional.of(item.body()))) {
                warnings.add(Diagnostic.of(
                        HostCode.POLICY_APPLIED_TOO,
                        item.at(),
                        item.id() + " would be applied with the package, and a live Kyverno would run its rules again",
                        "give it the annotation " + HostKeys.LOCAL_CONFIG + ": \"true\""));
            }
        }
        for (Change change : run.plan().changes()) {
            RenderedTarget written = change.written();
            // pregen escapes the marker's first character, but the host writes the value anew.
            if (written != null && written.text().contains(Scalars.ARGOCD_SKIP.substring(1))) {
                warnings.add(Diagnostic.of(
                        HostCode.SKIP_MARKER,
                        written.rule().at(),
                        change.id() + " holds Argo CD's skip-file-rendering marker, so Argo CD would ignore its file",
                        "take the marker out of the value, or write the files with pregen render --out"));
            }
        }
        if (selected
                && (run.plan().count(Change.Action.CREATE) > 0
                        || run.inputs().previous().flatMap(Previous::ledger).isEmpty())) {
            warnings.add(Diagnostic.of(
                    HostCode.STEP_HAS_SELECTORS,
                    Position.NONE,
                    "this step has selectors or exclude, which may hide its earlier output and its ledger from it",
                    "remove them, and name the triggers in a PolicySet's resources"));
        }
        return warnings;
    }
}
