package dev.pregen.host.build;

import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Severity;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.UserPath;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.pipeline.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reports the policies that are among the resources while others are given, and so do not run. */
final class IdlePolicies {
    private IdlePolicies() {}

    /** @param read the resources and the context, by the file or the built folder that gave them */
    static List<Diagnostic> find(Run run, InputPaths request, Map<Path, List<Resource>> read) {
        Set<ResourceId> given = new HashSet<>();
        boolean anyGiven = false;
        for (Resource policy : run.inputs().policies()) {
            given.add(run.idOf(policy));
            anyGiven |= PolicyKinds.isPolicy(policy);
        }
        List<Diagnostic> found = new ArrayList<>();
        for (Resource resource : anyGiven ? run.triggers() : List.<Resource>of()) {
            if (!given.contains(resource.id()) && (PolicyKinds.generates(resource) || PolicyKinds.mutates(resource))) {
                if (request.resources().stream().anyMatch(path -> names(path, resource, read, run))) {
                    found.add(
                            message(
                                    resource,
                                    "--policy takes one path, so name the folder and not a glob; in a PolicySet, list the file under policies"));
                } else if (request.out().isPresent()
                        && !run.failed()
                        && PolicyKinds.generates(resource)
                        && !resource.isLocalConfig()) {
                    found.add(message(resource, "unless it is for a Kyverno in the cluster, move it to your policies")
                            .as(Severity.NOTICE));
                }
            }
        }
        return found;
    }

    /**
     * Whether a path stands for the policy, and not for a cluster's manifests that have it among them. A shell makes
     * such paths of a glob after {@code --policy}: all but the first become resources.
     */
    private static boolean names(UserPath path, Resource policy, Map<Path, List<Resource>> read, Run run) {
        Path real = path.real();
        List<Resource> held = read.entrySet().stream()
                .filter(file -> file.getKey().startsWith(real))
                .flatMap(file -> file.getValue().stream())
                .toList();
        if (path.isStdin()
                || held.stream().noneMatch(resource -> run.idOf(resource).equals(policy.id()))) {
            return false;
        }
        boolean onCommandLine = path.boundary().isEmpty();
        return (!Files.isDirectory(real) && PolicyKinds.generates(policy) && (onCommandLine || !policy.isLocalConfig()))
                || (onCommandLine
                        && held.stream()
                                .allMatch(resource -> resource.type().group().endsWith(PolicyKinds.CLASSIC_GROUP)));
    }

    private static Diagnostic message(Resource policy, String hint) {
        return Diagnostic.of(
                        InputCode.POLICY_AS_RESOURCE,
                        policy.at(),
                        policy.id() + " is among the resources and not the policies, so pregen does not run it",
                        hint)
                .scopedTo(policy.name());
    }
}
