package dev.pregen.input;

import dev.pregen.cluster.Lookups;
import dev.pregen.config.PolicySet;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.rule.LifecycleFlags;
import dev.pregen.rule.Marks;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Target;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The built-in rule that writes implied Namespaces, so that their other targets can be applied before the Application
 * has synced. Pruning a Namespace would delete all that is in it, so no applier may.
 */
record NamespaceRule(Map<String, Resource> namespaces) implements Rule {
    private static final String ID = Marks.IMPLIED_NAMESPACES;
    private static final String SYNC_OPTIONS = "argocd.argoproj.io/sync-options";

    Policy policy() {
        Resource document = Resource.of(Mapping.empty()
                .with("apiVersion", PolicySet.API_VERSION)
                .with("kind", "BuiltInPolicy")
                .with("metadata", Mapping.empty().with("name", ID)));
        return new Policy(document, List.of(this), false, List.of());
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Position at() {
        return Position.NONE;
    }

    @Override
    public LifecycleFlags flags() {
        return new LifecycleFlags(true, Optional.of(true), Optional.of(false), false, false);
    }

    @Override
    public boolean watches(String apiVersion, GroupKind type) {
        return type.equals(GroupKind.NAMESPACE);
    }

    @Override
    public boolean watchesOnly(GroupKind type) {
        return type.equals(GroupKind.NAMESPACE);
    }

    @Override
    public Outcome evaluate(Trigger trigger, Lookups lookups) {
        Resource namespace = namespaces.get(trigger.resource().name());
        if (namespace == null) {
            return new Outcome.Skipped(Outcome.Stage.MATCH, Position.NONE, () -> "the Namespace has a manifest");
        }
        Mapping metadata = namespace.body().mapping("metadata");
        String own = metadata.text("annotations", SYNC_OPTIONS);
        Mapping annotations = metadata.mapping("annotations")
                .with(SYNC_OPTIONS, (own.isEmpty() ? "" : own + ",") + "Prune=false,Delete=false")
                .with("argocd.argoproj.io/compare-options", "IgnoreExtraneous")
                .with("kustomize.toolkit.fluxcd.io/prune", "disabled")
                .with("cli-utils.sigs.k8s.io/on-remove", "keep");
        Mapping written = namespace.body().with("metadata", metadata.with("annotations", annotations));
        return new Outcome.Generated(List.of(new Target.Data(written, namespace.at())), List.of());
    }
}
