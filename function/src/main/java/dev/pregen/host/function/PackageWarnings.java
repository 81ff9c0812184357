package dev.pregen.host.function;

import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.host.build.KustomizeEffects;
import dev.pregen.host.build.UnbuiltChecks;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.pipeline.PassThrough;
import dev.pregen.pipeline.Run;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What can go wrong only in a package. Each warning comes with every render, since kpt keeps them in the Kptfile. */
final class PackageWarnings {
    static final String NEVER_BUILDS =
            "the function builds nothing: make that change in the object's own file, or use pregen render";

    private PackageWarnings() {}

    static List<Diagnostic> of(ResourceList list, List<Resource> items, PackageKustomizations kustomizations, Run run) {
        RunLog log = new RunLog();
        PassThrough passThrough = new PassThrough(run);
        for (Resource item : items) {
            if (PolicyKinds.isPolicy(item) && !item.isLocalConfig()) {
                checkPolicy(item, passThrough.of(item), log);
            }
        }
        run.plan().changes().forEach(change -> checkMarker(change, log));
        if (!kustomizations.byFolder().isEmpty()) {
            Set<ResourceId> ids = UnbuiltChecks.usedIds(run);
            List<Resource> used = items.stream()
                    .map(item -> item.in(run.idOf(item).namespace()))
                    .filter(item -> ids.contains(item.id()))
                    .toList();
            checkKustomizations(kustomizations, used, list.paths(), log);
        }
        if (list.items().stream()
                .anyMatch(item -> ResourceList.annotations(item).has(HostKeys.KPT_RESOURCE_ID))) {
            log.add(Diagnostic.of(
                    HostCode.STEP_HAS_SELECTORS,
                    Position.NONE,
                    "this step has selectors or exclude, which may hide its earlier output and its ledger from it",
                    "remove them from the Kptfile; a PolicySet's resources can name the same triggers"));
        }
        return log.list();
    }

    private static void checkPolicy(Resource policy, Optional<Mapping> remainder, RunLog log) {
        if (!remainder.equals(Optional.of(policy.body()))) {
            log.add(
                    Diagnostic.of(
                            HostCode.POLICY_APPLIED_TOO,
                            policy.at(),
                            policy.id()
                                    + " would be applied with the package, and a live Kyverno would run its rules again",
                            (remainder.isPresent() ? "move the rules that pregen runs to a policy with" : "give it")
                                    + " the annotation " + HostKeys.LOCAL_CONFIG
                                    + ": \"true\". If a cluster has it already,"
                                    + " first set orphanDownstreamOnPolicyDelete there, so that Kyverno keeps what it generated"));
        }
    }

    /** Rules see the files as they are, and the cluster gets what kustomize makes of them. */
    private static void checkKustomizations(
            PackageKustomizations all, List<Resource> used, PackagePaths paths, RunLog log) {
        Map<String, List<Resource>> byFile =
                used.stream().collect(Collectors.groupingBy(item -> paths.of(item.body())));
        for (String top : all.byFolder().keySet()) {
            SortedSet<String> reach = new TreeSet<>(all.reach(top));
            List<Resource> built = reach.stream()
                    .flatMap(file -> byFile.getOrDefault(file, List.of()).stream())
                    .toList();
            for (String folder : reach) {
                Node kustomization = all.byFolder().get(folder);
                // A component acts on the resources of the kustomization that lists it.
                if (kustomization != null
                        && (folder.equals(top) || kustomization.text("kind").equals("Component"))) {
                    KustomizeEffects effects =
                            new KustomizeEffects(kustomization, entry -> all.documents(folder, entry));
                    built.forEach(
                            item -> effects.on(item).ifPresent(verb -> log.add(unbuilt(kustomization, verb, item))));
                }
            }
        }
        for (Resource item : used) {
            if (!item.isLocalConfig() && !PolicyKinds.isPolicy(item)) {
                all.leavingOut(paths.of(item.body()))
                        .ifPresent(kustomization -> log.add(
                                unbuilt(kustomization, "leave out", item).withHint("list its file there")));
            }
        }
    }

    private static Diagnostic unbuilt(Node kustomization, String verb, Resource item) {
        return Diagnostic.of(
                        InputCode.UNBUILT_KUSTOMIZATION,
                        kustomization.at(),
                        "this kustomization would " + verb + " an object that rules see as it is in its file",
                        NEVER_BUILDS)
                .forTrigger(item.ref());
    }

    private static void checkMarker(Change change, RunLog log) {
        RenderedTarget target = change.target();
        // pregen escapes the marker's first character, but the host writes the value anew.
        if (target != null && change.remains() && target.text().contains(Scalars.ARGOCD_SKIP.substring(1))) {
            log.add(target.blame(Diagnostic.of(
                    HostCode.SKIP_MARKER,
                    target.rule().at(),
                    Sensitive.mark(change.id().toString())
                            + " holds Argo CD's skip-file-rendering marker, so Argo CD would ignore its file",
                    "take the marker out of the value")));
        }
    }
}
