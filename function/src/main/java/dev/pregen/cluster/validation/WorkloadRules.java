package dev.pregen.cluster.validation;

import dev.pregen.yaml.Node.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules of the controllers that keep Pods running, and of a PodDisruptionBudget. */
final class WorkloadRules {
    private static final int DEFAULT_PROGRESS_DEADLINE = 600;

    private WorkloadRules() {}

    static void budget(Field spec) {
        List<Field> bounds = spec.setAmong("minAvailable", "maxUnavailable");
        for (Field bound : bounds) {
            countOrPercent(bound, true);
        }
        if (bounds.size() > 1) {
            bounds.get(1).forbid("give minAvailable or maxUnavailable, not both");
        }
    }

    private static void countOrPercent(Field amount, boolean atMostAll) {
        amount.atLeast(0);
        if (!(amount.node() instanceof Text) || amount.isUndecided()) {
            return;
        }
        if (!amount.text().matches("[0-9]+%")) {
            amount.refuse("write a number without quotes, or a percentage such as 25%");
        } else if (atMostAll && !amount.text().matches("0*([0-9]{1,2}|100)%")) {
            amount.refuse("it cannot be more than 100%");
        }
    }

    static void deployment(Field spec) {
        Field strategy = spec.get("strategy");
        Field rolling = strategy.get("rollingUpdate");
        if (strategy.get("type").is("Recreate")) {
            rolling.forbid("only the strategy RollingUpdate has it");
        }
        countOrPercent(rolling.get("maxUnavailable"), true);
        countOrPercent(rolling.get("maxSurge"), false);
        if (isZero(rolling.get("maxUnavailable")) && isZero(rolling.get("maxSurge"))) {
            rolling.get("maxUnavailable").refuse("it cannot be 0 when maxSurge is 0");
        }
        controller(spec);
        Field deadline = spec.get("progressDeadlineSeconds");
        if ((deadline.isSet() ? deadline.number() : DEFAULT_PROGRESS_DEADLINE)
                <= spec.get("minReadySeconds").number()) {
            deadline.refuse("it must be more than minReadySeconds");
        }
    }

    private static boolean isZero(Field amount) {
        return amount.node().toString().matches("0|\"0+%\"");
    }

    static void statefulSet(Field spec) {
        spec.get("serviceName").matchIfGiven(Syntax.DNS_LABEL);
        spec.get("ordinals").get("start").atLeast(0);
        Field strategy = spec.get("updateStrategy");
        strategy.get("rollingUpdate").get("partition").atLeast(0);
        if (strategy.get("type").is("OnDelete")) {
            strategy.get("rollingUpdate").forbid("only the strategy RollingUpdate has it");
        }
        pods(spec);
    }

    static void controller(Field spec) {
        spec.get("revisionHistoryLimit").atLeast(0);
        pods(spec);
    }

    private static void pods(Field spec) {
        spec.get("replicas").atLeast(0);
        spec.get("minReadySeconds").atLeast(0);
        Field pod = spec.get("template").get("spec");
        pod.get("activeDeadlineSeconds").forbid("only a Job's Pods can have a deadline");
        if (!pod.get("restartPolicy").textOr("Always").equals("Always")) {
            pod.get("restartPolicy").refuse("these Pods always restart: write Always, or use a Job");
        }
        Set<String> claims = new HashSet<>();
        for (Field claim : spec.get("volumeClaimTemplates").items()) {
            claims.add(claim.get("metadata").get("name").text());
        }
        PodRules.mounts(pod, claims);
        selects(spec.get("selector"), spec.get("template").get("metadata").get("labels"));
    }

    private static void selects(Field selector, Field labels) {
        if (selector.get("matchLabels").isEmpty()
                && selector.get("matchExpressions").isEmpty()) {
            selector.refuse("an empty selector would select every Pod: give matchLabels");
        }
        if (selector.review().holdsUndecided(selector.node())) {
            return;
        }
        boolean matches = true;
        for (Field wanted : selector.get("matchLabels").entries()) {
            matches &= labels.has(wanted.key()) && labels.entry(wanted.key()).is(wanted.text());
        }
        for (Field expression : selector.get("matchExpressions").items()) {
            String key = expression.get("key").text();
            List<Field> values = expression.get("values").items();
            boolean found = labels.has(key)
                    && (values.isEmpty()
                            || values.stream()
                                    .anyMatch(value -> labels.entry(key).is(value.text())));
            matches &= found != expression.get("operator").text().contains("Not");
        }
        if (!matches) {
            labels.refuse("the labels of the template must match spec.selector");
        }
    }
}
