package dev.pregen.cluster.validation;

import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules of a Pod, and of a template for Pods. */
final class PodRules {
    private PodRules() {}

    static void pod(Field pod) {
        if (pod.get("spec").require(RequiredFields.HINT)) {
            mounts(pod.get("spec"), Set.of());
        }
    }

    static void template(Field template) {
        template.get("spec").require(RequiredFields.HINT);
        MetadataRules.labels(template.get("metadata").get("labels"));
        for (Field annotation : template.get("metadata").get("annotations").entries()) {
            MetadataRules.key(annotation, Syntax.ANNOTATION_KEY);
        }
    }

    static void spec(Field spec) {
        MetadataRules.labels(spec.get("nodeSelector"));
        for (Field name : spec.setAmong("serviceAccountName", "nodeName", "priorityClassName", "runtimeClassName")) {
            name.matchIfGiven(Syntax.DNS_NAME);
        }
        for (Field name : spec.setAmong("hostname", "subdomain")) {
            name.matchIfGiven(Syntax.DNS_LABEL);
        }
        spec.get("activeDeadlineSeconds").between(1, Integer.MAX_VALUE);
        spec.get("ephemeralContainers").forbidIfGiven("they can only be added to a running Pod");
        for (Field alias : spec.get("hostAliases").items()) {
            alias.get("ip").match(Syntax.IP);
        }
        uniqueNames(containers(spec), "give each container its own name");
        uniqueNames(spec.get("volumes").items(), "give each volume its own name");
        for (Field init : spec.get("initContainers").items()) {
            if (!init.get("restartPolicy").is("Always")) {
                for (Field hook : init.setAmong("livenessProbe", "readinessProbe", "startupProbe", "lifecycle")) {
                    hook.forbid("an init container has it only with restartPolicy: Always");
                }
            }
        }
        if (spec.get("dnsPolicy").is("None")) {
            spec.get("dnsConfig").get("nameservers").require("dnsPolicy: None needs a name server");
        }
    }

    private static List<Field> containers(Field spec) {
        List<Field> containers = new ArrayList<>(spec.get("containers").items());
        containers.addAll(spec.get("initContainers").items());
        return containers;
    }

    private static void uniqueNames(List<Field> items, String hint) {
        Set<Object> seen = new HashSet<>();
        for (Field item : items) {
            item.get("name").unique(seen, item.get("name").node(), hint);
        }
    }

    /** @param claims the volumes that a StatefulSet adds */
    static void mounts(Field spec, Set<String> claims) {
        Set<String> volumes = new HashSet<>(claims);
        for (Field volume : spec.get("volumes").items()) {
            volumes.add(volume.get("name").text());
        }
        for (Field container : containers(spec)) {
            for (Field mount : container.get("volumeMounts").items()) {
                Field name = mount.get("name");
                if (!name.isUndecided() && !volumes.contains(name.text())) {
                    name.refuse(Spelling.nearest(name.text(), volumes)
                            .map(near -> "did you mean " + Sensitive.mark("\"" + near + "\"") + "?")
                            .orElse("add a volume of that name to the Pod's volumes"));
                }
            }
        }
    }

    static void toleration(Field toleration) {
        toleration.get("key").matchIfGiven(Syntax.LABEL_KEY);
        if (!toleration.get("operator").is("Exists")) {
            toleration.get("key").require("a toleration of every key needs operator: Exists");
            toleration.get("value").match(Syntax.LABEL_VALUE);
        } else if (!toleration.get("value").text().isEmpty()) {
            toleration.get("value").forbid("Exists takes no value: did you mean operator: Equal?");
        }
        if (!toleration.get("effect").is("NoExecute")) {
            toleration.get("tolerationSeconds").forbid("only the effect NoExecute has it");
        }
    }

    static void nodeRequirement(Field requirement) {
        requirement.get("key").match(Syntax.LABEL_KEY);
        MetadataRules.operands(requirement);
        Field operator = requirement.get("operator");
        if ((operator.is("Gt") || operator.is("Lt"))
                && requirement.get("values").items().size() != 1) {
            requirement.get("values").refuse("Gt and Lt take one value");
        }
    }
}
