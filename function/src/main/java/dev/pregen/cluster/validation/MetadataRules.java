package dev.pregen.cluster.validation;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.List;

/** The rules of labels, selectors, finalizers and owners, and of a Namespace. */
final class MetadataRules {
    private static final List<String> OPERATORS = List.of("In", "NotIn", "Exists", "DoesNotExist");
    private static final String POD_SECURITY = "pod-security.kubernetes.io/";
    private static final List<String> STRICT_OF_FINALIZERS =
            List.of("v1", "apps/v1", "batch/v1", "networking.k8s.io/v1", "rbac.authorization.k8s.io/v1");

    private MetadataRules() {}

    /** Whether an object's metadata has only the fields that are checked before validation, whatever its kind. */
    static boolean isPlain(Node metadata) {
        Mapping fields = metadata.mapping();
        for (int i = 0; i < fields.size(); i++) {
            switch (fields.key(i)) {
                case "name", "namespace", "labels", "annotations" -> {}
                default -> {
                    return false;
                }
            }
        }
        return true;
    }

    static void object(Field object) {
        Field metadata = object.get("metadata");
        for (Field finalizer : metadata.get("finalizers").items()) {
            if (STRICT_OF_FINALIZERS.contains(object.get("apiVersion").text())) {
                finalizer(finalizer);
            } else {
                finalizer.match(Syntax.LABEL_KEY);
            }
        }
        Node controller = null;
        for (Field owner : metadata.get("ownerReferences").items()) {
            for (String name : List.of("apiVersion", "kind", "name", "uid")) {
                owner.get(name).require("an owner is named by apiVersion, kind, name and uid");
            }
            if (owner.get("controller").isTrue()) {
                // The server merges owners that are exactly alike.
                if (controller != null && !controller.equals(owner.node())) {
                    owner.get("controller").forbid("only one owner can be the controller");
                }
                controller = owner.node();
            }
        }
    }

    private static void finalizer(Field finalizer) {
        if (finalizer.text().contains("/")) {
            finalizer.match(Syntax.LABEL_KEY);
        } else if (!List.of("kubernetes", "orphan", "foregroundDeletion").contains(finalizer.text())) {
            finalizer.refuse("write a name with a domain, such as example.com/cleanup");
        }
    }

    static void labels(Field labels) {
        for (Field label : labels.entries()) {
            key(label, Syntax.LABEL_KEY);
            label.match(Syntax.LABEL_VALUE);
        }
    }

    static void key(Field entry, Syntax syntax) {
        if (!syntax.fits(entry.key())) {
            entry.refuseKey(syntax.rule());
        }
    }

    static void selector(Field selector) {
        labels(selector.get("matchLabels"));
        for (Field expression : selector.get("matchExpressions").items()) {
            expression.get("key").match(Syntax.LABEL_KEY);
            for (Field value : expression.get("values").items()) {
                value.match(Syntax.LABEL_VALUE);
            }
            expression.get("operator").oneOf(OPERATORS);
            operands(expression);
        }
    }

    static void operands(Field expression) {
        String operator = expression.get("operator").text();
        Field values = expression.get("values");
        if (operator.equals("In") || operator.equals("NotIn")) {
            values.require("In and NotIn need at least one value");
        } else if (OPERATORS.contains(operator) && !values.isEmpty()) {
            values.forbid("Exists and DoesNotExist take no values");
        }
    }

    static void namespace(Field namespace) {
        Field labels = namespace.get("metadata").get("labels");
        // The PodSecurity admission plugin, which is on by default, refuses these.
        for (String mode : List.of("enforce", "audit", "warn")) {
            Field level = labels.entry(POD_SECURITY + mode);
            if (level.isSet()) {
                level.oneOf(List.of("privileged", "baseline", "restricted"));
            }
            Field version = labels.entry(POD_SECURITY + mode + "-version");
            if (version.isSet() && !version.isUndecided() && !version.text().matches("latest|v1\\.(0|[1-9][0-9]*)")) {
                version.refuse("write latest, or a version such as v1.34");
            }
        }
        for (Field finalizer : namespace.get("spec").get("finalizers").items()) {
            finalizer(finalizer);
        }
    }
}
