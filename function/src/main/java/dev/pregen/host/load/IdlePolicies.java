package dev.pregen.host.load;

import dev.pregen.check.Check;
import dev.pregen.check.Result;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Severity;
import dev.pregen.krm.Resource;
import dev.pregen.tree.UserPath;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Reports the generate policies that are among the resources while others are given, and so do not run.
 *
 * @param read the resources and the context, by the file or the built folder that gave them
 */
record IdlePolicies(Request request, Map<Path, List<Resource>> read) implements Check {
    @Override
    public void check(Result run, RunLog log) {
        for (Resource resource : run.triggers()) {
            if (!PolicyKinds.generates(resource) || !isIdle(resource, run)) {
                continue;
            }
            if (request.paths(Unit.Role.RESOURCES).stream().anyMatch(path -> standsFor(path, resource, run))) {
                log.add(
                        message(
                                resource,
                                "list it under policies, or pass it with --policy, which takes only the first path of a shell's glob"));
            } else if (resource.isLocalConfig() && request.mayBuild()) {
                // It is never applied, so no Kyverno runs it either. To a function it may be another step's
                // configuration.
                log.add(message(resource, "move it to your policies, or list it under exclude"));
            } else if ((request.out().isPresent() || run.inputs().followed().any()) && !run.isStoppedBy(log)) {
                log.add(message(resource, "unless it is for a Kyverno in the cluster, move it to your policies")
                        .as(Severity.NOTICE));
            }
        }
    }

    private static boolean isIdle(Resource policy, Result run) {
        boolean anyGiven = false;
        for (Resource given : run.inputs().policies()) {
            if (run.idOf(given).equals(policy.id())) {
                return false;
            }
            anyGiven |= PolicyKinds.isPolicy(given);
        }
        return anyGiven;
    }

    /**
     * Whether a path names the policy's file, or is a folder of policies on the command line. A shell makes such paths
     * of a glob after {@code --policy}: all but the first become resources.
     */
    private boolean standsFor(UserPath path, Resource policy, Result run) {
        Path real = path.real();
        List<Resource> held = read.entrySet().stream()
                .filter(file -> file.getKey().startsWith(real))
                .flatMap(file -> file.getValue().stream())
                .toList();
        if (held.stream().noneMatch(resource -> run.idOf(resource).equals(policy.id()))) {
            return false;
        }
        return !path.isFolder()
                || (path.boundary().isEmpty()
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
