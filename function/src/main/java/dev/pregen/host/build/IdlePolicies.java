package dev.pregen.host.build;

import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Severity;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.UserPath;
import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reports the generate policies that are among the resources while others are given, and so do not run. */
final class IdlePolicies {
    private IdlePolicies() {}

    /** @param read the resources and the context, by the file or the built folder that gave them */
    static List<Diagnostic> find(Run run, InputPaths request, Map<Path, List<Resource>> read) {
        List<Diagnostic> found = new ArrayList<>();
        for (Resource resource : run.triggers()) {
            if (!PolicyKinds.generates(resource) || !isIdle(resource, run)) {
                continue;
            }
            if (request.resources().stream().anyMatch(path -> standsFor(path, resource, read, run))) {
                found.add(
                        message(
                                resource,
                                "list it under policies, or pass it with --policy, which takes only the first path of a shell's glob"));
            } else if (request.out().isPresent() && !run.failed() && !resource.isLocalConfig()) {
                found.add(message(resource, "unless it is for a Kyverno in the cluster, move it to your policies")
                        .as(Severity.NOTICE));
            }
        }
        return found;
    }

    private static boolean isIdle(Resource policy, Run run) {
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
    private static boolean standsFor(UserPath path, Resource policy, Map<Path, List<Resource>> read, Run run) {
        Path real = path.real();
        List<Resource> held = read.entrySet().stream()
                .filter(file -> file.getKey().startsWith(real))
                .flatMap(file -> file.getValue().stream())
                .toList();
        if (held.stream().noneMatch(resource -> run.idOf(resource).equals(policy.id()))) {
            return false;
        }
        return !Files.isDirectory(real)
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
