package dev.pregen.check;

import dev.pregen.cluster.OfflineCluster;
import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.formats.Unfilled;
import dev.pregen.input.InputChecks;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Names;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import dev.pregen.render.Applier;
import dev.pregen.render.Clones;
import dev.pregen.render.Rendering;
import dev.pregen.secrets.Ciphertext;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Checks a trigger as an API server would, wherever a slip would change which rules match it. */
public final class TriggerChecks {
    private static final Set<String> METADATA =
            Set.of("name", "generateName", "namespace", "labels", "annotations", "finalizers", "ownerReferences");
    private static final Set<String> NAMESPACE = Set.of("apiVersion", "kind", "metadata", "spec", "status", "sops");
    private static final Set<String> NAMESPACE_SPEC = Set.of("finalizers");

    private final boolean fluxVariables;
    private final Unfilled unfilled;
    private final RunLog log;
    private final Set<String> soundKeys = new HashSet<>();

    private TriggerChecks(boolean fluxVariables, Unfilled unfilled, RunLog log) {
        this.unfilled = unfilled;
        this.fluxVariables = fluxVariables;
        this.log = log;
    }

    /** Checks the triggers of a watched kind, their Namespaces, and all that a rule picks from by label. */
    public static void check(Result result, RunLog log) {
        Rendering rendering = result.rendering();
        OfflineCluster cluster = result.roles().cluster();
        TriggerChecks checks = new TriggerChecks(Applier.of(result.options()) == Applier.FLUX, cluster.unfilled(), log);
        Set<String> namespaces = new HashSet<>();
        for (ResourceId scope : rendering.selectedFrom()) {
            cluster.list(scope.type(), scope.namespace(), Selector.EVERYTHING)
                    .resources()
                    .forEach(checks::check);
        }
        for (Resource trigger : rendering.watched()) {
            checks.check(trigger);
            // With option defaultNamespace, the applier will put it there if its kind is namespaced.
            if (trigger.namespace().isEmpty()
                    && result.options().has(Option.DEFAULT_NAMESPACE)
                    && cluster.kinds().scope(trigger.type()) == Kinds.Scope.UNKNOWN) {
                log.add(Diagnostic.of(
                                InputCode.UNKNOWN_SCOPE,
                                Position.NONE,
                                "a trigger of an unknown kind names no namespace, so it is taken to be cluster-scoped",
                                "give it a namespace, or pass its CRD as context")
                        .forTrigger(trigger.ref()));
            }
            if (!trigger.namespace().isEmpty() && namespaces.add(trigger.namespace())) {
                cluster.get(ResourceId.ofNamespace(trigger.namespace())).ifPresent(checks::check);
            }
        }
    }

    private void check(Resource trigger) {
        Mapping metadata = trigger.body().mapping("metadata");
        for (int i = 0; i < metadata.size(); i++) {
            String field = metadata.key(i);
            if (!METADATA.contains(field)
                    && !Clones.SERVER_SET.contains(field)
                    && InputChecks.misspelt(field).isEmpty()) {
                unknown(trigger, field, metadata.value(i), "the metadata of ");
            }
        }
        Mapping labels = metadata.mapping("labels");
        for (int i = 0; i < labels.size(); i++) {
            checkLabelKey(trigger, labels.key(i), labels.value(i));
            checkLabelValue(trigger, labels.key(i), labels.value(i));
        }
        if (trigger.isNamespace()) {
            checkFields(trigger, trigger.body().without("labels"), NAMESPACE, "");
            checkFields(trigger, trigger.body().mapping("spec"), NAMESPACE_SPEC, "the spec of ");
        } else if (Kinds.isBuiltIn(trigger.type())) {
            // No built-in kind has these at the top.
            checkFields(trigger, trigger.body().without(field -> !METADATA.contains(field)), Set.of(), "");
        }
    }

    private void checkFields(Resource trigger, Mapping fields, Set<String> known, String where) {
        for (int i = 0; i < fields.size(); i++) {
            if (!known.contains(fields.key(i))) {
                unknown(trigger, fields.key(i), fields.value(i), where);
            }
        }
    }

    private void unknown(Resource trigger, String field, Node value, String where) {
        log.add(Diagnostic.of(
                InputCode.UNKNOWN_FIELD,
                value.at(),
                "unknown field \"" + field + "\" in " + where + trigger.id(),
                METADATA.contains(field)
                        ? "move it under metadata"
                        : "if it is a label, indent it under metadata.labels; an API server refuses it here"));
    }

    private void checkLabelKey(Resource trigger, String key, Node value) {
        if (soundKeys.contains(key) || (fluxVariables && key.contains("${"))) {
            return;
        }
        Optional<String> broken = Names.checkKey(key);
        if (broken.isEmpty()) {
            soundKeys.add(key);
        } else {
            log.add(Diagnostic.of(
                    InputCode.INVALID_MANIFEST,
                    value.at(),
                    "invalid label key " + Node.of(key) + " in " + trigger.id(),
                    broken.get()));
        }
    }

    /** A cluster gets another value in the place of ciphertext, of a variable, and of kustomize's {@code $(NAME)}. */
    private void checkLabelValue(Resource trigger, String key, Node value) {
        String text = value.text();
        Optional<String> broken = Names.checkLabelValue(text);
        boolean variable = unfilled.exact() ? unfilled.isIn(text) : text.contains("${");
        if (broken.isPresent() && !variable && !text.contains("$(") && !Ciphertext.is(text)) {
            log.add(Diagnostic.of(
                    InputCode.INVALID_MANIFEST,
                    value.at(),
                    "invalid value " + (trigger.isSecret() ? "" : value + " ") + "of label " + Node.of(key) + " in "
                            + trigger.id(),
                    broken.get()));
        }
    }
}
