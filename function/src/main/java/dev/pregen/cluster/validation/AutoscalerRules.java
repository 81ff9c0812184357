package dev.pregen.cluster.validation;

import java.util.List;
import java.util.Locale;

/** The rules of a HorizontalPodAutoscaler. */
final class AutoscalerRules {
    private static final List<String> SOURCES = List.of("Resource", "ContainerResource", "Pods", "Object", "External");

    private AutoscalerRules() {}

    static void spec(Field spec) {
        Field target = spec.get("scaleTargetRef");
        reference(target);
        if (!target.get("kind").is("ReplicationController")
                && !target.get("apiVersion").text().contains("/")) {
            target.get("apiVersion").refuse("write the group and version, such as apps/v1");
        }
        spec.get("targetCPUUtilizationPercentage").atLeast(1);
        // With a feature gate, a metric that needs no Pod can scale to zero.
        boolean podless = spec.get("metrics").items().stream()
                .anyMatch(metric ->
                        metric.get("type").is("Object") || metric.get("type").is("External"));
        spec.get("minReplicas").atLeast(podless ? 0 : 1);
        spec.get("maxReplicas").atLeast(1);
        if (spec.get("minReplicas").number() > spec.get("maxReplicas").number()) {
            spec.get("minReplicas").refuse("it cannot be more than maxReplicas");
        }
    }

    private static void reference(Field object) {
        object.get("kind").match(Syntax.PATH_SEGMENT);
        object.get("name").match(Syntax.PATH_SEGMENT);
    }

    static void metric(Field metric) {
        String type = metric.get("type").text();
        metric.get("type").oneOf(SOURCES);
        if (!SOURCES.contains(type)) {
            return;
        }
        for (String other : SOURCES) {
            Field source = metric.get(other.substring(0, 1).toLowerCase(Locale.ROOT) + other.substring(1));
            if (!other.equals(type)) {
                source.forbid("a metric has only the field that its type names");
            } else if (source.require("a metric needs the field that its type names")) {
                source(source, type);
            }
        }
    }

    private static void source(Field source, String type) {
        Field target = source.get("target");
        target.get("type").oneOf(List.of("Utilization", "Value", "AverageValue"));
        target.get("averageUtilization").atLeast(1);
        for (Field amount : target.setAmong("value", "averageValue")) {
            if (amount.quantity().signum() <= 0) {
                amount.refuse("it must be more than 0");
            }
        }
        if (source.get("metric").isSet()) {
            source.get("metric").get("name").match(Syntax.PATH_SEGMENT);
        }
        switch (type) {
            case "Pods" -> target.get("averageValue").require("a metric of type Pods needs it");
            case "External" -> target.exactlyOne("value", "averageValue");
            case "Object" -> {
                reference(source.get("describedObject"));
                if (!target.get("averageValue").isSet()) {
                    target.get("value").require("give value or averageValue");
                }
            }
            default -> target.exactlyOne("averageUtilization", "averageValue");
        }
    }

    static void scaling(Field rules) {
        rules.get("stabilizationWindowSeconds").between(0, 3600);
        if (rules.get("selectPolicy").isSet()) {
            rules.get("selectPolicy").oneOf(List.of("Max", "Min", "Disabled"));
        }
        if (rules.get("policies").isSet()) {
            rules.get("policies").require("give a policy, or leave the list out for the default ones");
        }
        for (Field policy : rules.get("policies").items()) {
            policy.get("type").oneOf(List.of("Pods", "Percent"));
            policy.get("value").atLeast(1);
            policy.get("periodSeconds").between(1, 1800);
        }
    }
}
