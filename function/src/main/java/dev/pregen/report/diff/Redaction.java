package dev.pregen.report.diff;

import dev.pregen.check.Result;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Marks;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares objects, and gives their differences with no trace of a Secret's values: not a length, not a hash. */
public final class Redaction {

    private static final Set<String> SECRET_FIELDS = Set.of("data", "stringData", "sops");
    private static final String LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

    private final Map<String, String> policyTexts = new HashMap<>();
    private final SecretValues secrets;
    private final Map<String, Boolean> parts = new HashMap<>();

    public Redaction(Result run) {
        for (Policy policy : run.policies()) {
            String text = Json.write(policy.document().body().find("spec"));
            policy.rules().forEach(rule -> policyTexts.put(rule.id(), text));
        }
        this.secrets = new SecretValues(run.cluster().resources());
    }

    /** The target is what a rule gives now, if any does. */
    public List<RedactedField> fields(ResourceId id, @Nullable RenderedTarget target, Mapping before, Mapping after) {
        boolean sensitive = target != null && target.origin().sensitive();
        // A key can be computed too. One that the policy spells out, or a clone's, is not.
        String spelt = target != null && sensitive && target.origin().source() == null
                ? policyTexts.getOrDefault(target.rule().id(), "")
                : null;
        List<RedactedField> fields = new ArrayList<>();
        for (FieldDiff delta : FieldDiff.between(before, after)) {
            boolean mark = delta.key(0).equals("metadata") && delta.key(2).startsWith(Marks.PREFIX);
            String old = delta.before() == null ? "" : Json.write(delta.before());
            String now = delta.after() == null ? "" : Json.write(delta.after());
            // Nothing records whether the other side was made from a Secret, so its text is searched for one.
            boolean hidden =
                    !mark && (sensitive || isSecret(id, delta) || secrets.isIn(old) || isPartOfSecret(delta.before()));
            RedactedField field = new RedactedField(path(id, delta, mark ? null : spelt), old, now);
            fields.add(hidden ? field.hidden() : field);
        }
        return fields;
    }

    private static boolean isSecret(ResourceId id, FieldDiff delta) {
        return delta.key(2).equals(LAST_APPLIED)
                || (id.type().equals(GroupKind.SECRET)
                        && (SECRET_FIELDS.contains(delta.key(0))
                                // kapp and others keep their own copy of the whole object in an annotation.
                                || delta.key(1).equals("annotations")));
    }

    private boolean isPartOfSecret(@Nullable Node old) {
        return old instanceof Text text
                ? parts.computeIfAbsent(text.value(), secrets::hasPart)
                : old != null && old.children().stream().anyMatch(this::isPartOfSecret);
    }

    private String path(ResourceId id, FieldDiff delta, @Nullable String spelt) {
        StringBuilder path = new StringBuilder();
        for (int i = 0; i < delta.path().size(); i++) {
            String key = delta.key(i);
            boolean structural = i == 0 || (i == 1 && delta.key(0).equals("metadata"));
            // A password in braces, unquoted, is a map to YAML. What is below a Secret's key belongs to its value.
            if (i > 1 && id.type().equals(GroupKind.SECRET) && SECRET_FIELDS.contains(delta.key(0))) {
                break;
            } else if (delta.path().get(i) instanceof Int index) {
                path.append('[').append(index).append(']');
            } else if (!structural && ((spelt != null && !spelt.contains(key)) || secrets.isIn(key))) {
                path.append('.').append(Sensitive.HIDDEN);
            } else if (!key.isEmpty()
                    && key.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '-' || c == '_')) {
                path.append(i == 0 ? "" : ".").append(key);
            } else {
                path.append('[').append(Json.write(Node.of(key))).append(']');
            }
        }
        return path.toString();
    }
}
