package dev.pregen.host.function;

import dev.pregen.check.Check;
import dev.pregen.check.Result;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.host.process.DiskTree;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Change;
import dev.pregen.output.Layout;
import dev.pregen.output.PassThrough;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Marks;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What can go wrong only in a package. Each warning comes with every render, since kpt keeps them in the Kptfile. */
record PackageWarnings(ResourceList list, List<Resource> items, Path working) implements Check {
    @Override
    public void check(Result run, RunLog log) {
        PassThrough passThrough = new PassThrough(run);
        for (Resource item : items) {
            if (PolicyKinds.isPolicy(item) && !item.isLocalConfig()) {
                checkPolicy(item, passThrough.of(item), log);
            }
        }
        run.plan().changes().forEach(change -> checkMarker(change, log));
        // Selectors may fit no item at all.
        if (HostKeys.isOfSelection(list.functionConfig())
                || list.items().stream().anyMatch(HostKeys::isOfSelection)) {
            log.add(Diagnostic.of(
                    HostCode.STEP_HAS_SELECTORS,
                    Position.NONE,
                    "this step has selectors or exclude, which may hide its earlier output and its ledger from it",
                    "remove them from the Kptfile or the command; a PolicySet's resources can name the same triggers"));
        }
        list.paths()
                .folder(list.items(), working)
                .flatMap(folder -> unsent(folder, run.inputs().set()))
                .ifPresent(file -> log.add(Diagnostic.of(
                        InputCode.CANNOT_READ,
                        Position.NONE,
                        "kpt did not send " + file + ", so this step cannot update or prune its earlier output",
                        "run it on the whole package, and see that no .krmignore, selector or exclude hides "
                                + list.paths().output())));
    }

    /** Only an exec function can see the disk. A step that goes on would prune nothing, or write each target twice. */
    private Optional<String> unsent(Path folder, String set) {
        Set<String> sent = list.items().stream().map(list.paths()::of).collect(Collectors.toSet());
        UserPath output = DiskTree.given(folder, list.paths().output());
        String ledger = list.paths().output() + Layout.ledger(set);
        if (!sent.contains(ledger)) {
            return Optional.of(ledger)
                    .filter(file -> folder.resolve(file).toFile().length() > 0);
        }
        return (output.isFolder() ? output.children() : List.<UserPath>of())
                .stream()
                        .filter(UserPath::isFolder)
                        .flatMap(namespace -> namespace.children().stream())
                        .filter(file ->
                                !sent.contains(file.name()) && FileNames.isManifest(file.fileName()) && file.isFile())
                        .filter(file -> file.tree().manifests(file, true).resources().stream()
                                .flatMap(object -> Marks.of(object.body()).stream())
                                .anyMatch(marks -> marks.set().equals(set)))
                        .map(UserPath::name)
                        .findFirst();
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
