package dev.pregen.pipeline;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.render.Applier;
import dev.pregen.render.Renderer;
import dev.pregen.render.Rendering;
import dev.pregen.yaml.Position;
import java.util.List;

/** Reports the doubts about the inputs that matter only once it is known what the rules read. */
final class ReadInputChecks {
    private ReadInputChecks() {}

    static void check(Roles roles, Rendering rendering, Renderer.Setup setup, RunLog log) {
        rendering.results().forEach(result -> roles.duplicates.check(result, setup));
        if (setup.options().has(Option.DEFAULT_NAMESPACE)) {
            warnOfGuessedScopes(rendering.watched(), roles.cluster.kinds(), log);
        }
        TriggerChecks.check(rendering, roles.cluster, setup.options(), log);
        roles.implied.check(setup.policies(), rendering);
        if (Applier.of(setup.options()) == Applier.FLUX) {
            new FluxPlaceholders(setup, log).check(rendering);
        }
    }

    /** With option defaultNamespace, the applier will put these triggers there if their kind is namespaced. */
    private static void warnOfGuessedScopes(List<Resource> watched, Kinds kinds, RunLog log) {
        for (Resource trigger : watched) {
            if (trigger.namespace().isEmpty() && kinds.scope(trigger.type()) == Kinds.Scope.UNKNOWN) {
                log.add(Diagnostic.of(
                                InputCode.UNKNOWN_SCOPE,
                                Position.NONE,
                                "a trigger of an unknown kind names no namespace, so it is taken to be cluster-scoped",
                                "give it a namespace, or pass its CRD as context")
                        .forTrigger(trigger.ref()));
            }
        }
    }
}
