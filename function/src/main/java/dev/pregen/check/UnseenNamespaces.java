package dev.pregen.check;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.input.ImpliedNamespaces;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Position;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Reports the Namespaces that a cluster will have, and that rules would have acted on if they had seen them. */
public final class UnseenNamespaces {
    private UnseenNamespaces() {}

    public static void check(Result result, RunLog log) {
        ImpliedNamespaces implied = result.roles().implied();
        if (!result.watches("v1", GroupKind.NAMESPACE)) {
            return;
        }
        Map<Resource, Resource> unseen = implied.unseen();
        Set<ResourceId> generated = unseen.isEmpty()
                ? Set.of()
                : result.rendering().targets().stream().map(RenderedTarget::id).collect(Collectors.toSet());
        unseen.forEach((namespace, creator) -> {
            if (!generated.contains(namespace.id())
                    && result.options().resourceFilters().find(namespace).isEmpty()) {
                log.add(Diagnostic.of(
                                InputCode.IMPLIED_NAMESPACE,
                                Position.NONE,
                                "Namespace " + Sensitive.mark(namespace.name())
                                        + " has no manifest, so rules do not see it, though a cluster will have it",
                                "set --implied-namespaces (option impliedNamespaces), or write its manifest")
                        .forTrigger(creator.ref()));
            }
        });
        for (Resource set : implied.applicationSets()) {
            log.add(Diagnostic.of(
                            InputCode.SOURCE_UNSEEN,
                            Position.NONE,
                            "this run expands no ApplicationSet, so rules do not see the Namespaces that it creates",
                            "use pregen render with option build on; or let its Applications use the plugin pregen, with the parameter impliedNamespaces")
                    .forTrigger(set.ref()));
        }
    }
}
