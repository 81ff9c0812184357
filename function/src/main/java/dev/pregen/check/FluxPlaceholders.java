package dev.pregen.check;

import dev.pregen.cluster.OfflineCluster;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.Envsubst;
import dev.pregen.formats.Substitution;
import dev.pregen.krm.Resource;
import dev.pregen.render.Applier;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.Renderer;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Under Flux: warns where a rule copies a {@code ${NAME}} that postBuild should not fill in. */
public final class FluxPlaceholders {

    private final Renderer.Setup setup;
    private final OfflineCluster cluster;
    private final RunLog log;
    private final Map<String, Set<String>> ownNames = new HashMap<>();

    private FluxPlaceholders(Renderer.Setup setup, RunLog log) {
        this.setup = setup;
        this.cluster = setup.cluster();
        this.log = log;
    }

    public static void check(Result result, RunLog log) {
        if (Applier.of(result.options()) != Applier.FLUX) {
            return;
        }
        FluxPlaceholders placeholders = new FluxPlaceholders(result.setup(), log);
        for (RenderedTarget target : result.rendering().targets()) {
            // A clone is meant to be what its source is in the cluster, filled in.
            if (target.origin().source() == null && target.text().contains("${")) {
                placeholders.checkCopies(target);
            }
        }
    }

    private Optional<Resource> namespaceOf(Resource trigger) {
        return trigger.isNamespace() ? Optional.of(trigger) : cluster.namespace(trigger.namespace());
    }

    private static Set<String> namesIn(Node node) {
        return new TreeSet<>(Envsubst.names(Json.write(node)));
    }

    /** Names and labels are too short and plain to hold a secret, and whoever writes them is trusted with them. */
    private void checkCopies(RenderedTarget target) {
        Mapping tree = target.tree();
        Set<String> copied = Substitution.optsOut(tree) ? new TreeSet<>() : namesIn(tree);
        copied.removeAll(ownNames.computeIfAbsent(target.rule().id(), id -> namesInPolicyOf(target.rule())));
        List<Resource> holders = new ArrayList<>(List.of(target.trigger()));
        namespaceOf(target.trigger()).ifPresent(holders::add);
        for (Resource holder : holders) {
            copied.removeAll(Envsubst.names(holder.id().key()));
            copied.removeAll(namesIn(holder.labels()));
        }
        if (!copied.isEmpty()) {
            log.add(
                    target.blame(Diagnostic.of(
                            InputCode.PLACEHOLDER_COPIED,
                            target.origin().at(),
                            "the rule copies "
                                    + Sensitive.mark("${" + copied.iterator().next() + "}")
                                    + " from an input into its target, where Flux's postBuild would fill it in",
                            "list it under variables; or, to keep the text, give the target the annotation "
                                    + Substitution.KEY + ": disabled")),
                    target.origin().sensitive());
        }
    }

    private Set<String> namesInPolicyOf(Rule rule) {
        Set<String> names = new HashSet<>();
        setup.policies().stream()
                .filter(policy -> policy.rules().contains(rule))
                .forEach(policy -> names.addAll(namesIn(textOf(policy, rule))));
        return names;
    }

    /** A named rule's own entry, or the whole spec of a policy that is one rule. */
    private static Node textOf(Policy policy, Rule rule) {
        Node spec = policy.document().body().find("spec");
        return spec.list("rules").stream()
                .filter(entry ->
                        Rule.idOf(policy.document(), entry.text("name")).equals(rule.id()))
                .findFirst()
                .orElse(spec);
    }
}
