package dev.pregen.cluster.validation;

import dev.pregen.diagnostic.Sensitive;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The rules of a LimitRange. */
final class LimitRules {
    private static final List<String> ASCENDING = List.of("min", "defaultRequest", "default", "max");
    private static final String RATIO = "maxLimitRequestRatio";

    private LimitRules() {}

    static void spec(Field spec) {
        Set<Object> types = new HashSet<>();
        for (Field item : spec.get("limits").items()) {
            item.get("type").unique(types, item.get("type").text(), "put all the limits of one type in one item");
        }
    }

    static void item(Field item) {
        Field type = item.get("type");
        if (type.text().contains("/")) {
            type.match(Syntax.LABEL_KEY);
        } else {
            type.oneOf(List.of("Container", "Pod", "PersistentVolumeClaim"));
        }
        Set<String> resources = new LinkedHashSet<>();
        for (String bound : List.of("min", "defaultRequest", "default", "max", RATIO)) {
            if (type.is("Pod")
                    && bound.startsWith("default")
                    && !item.get(bound).isEmpty()) {
                item.get(bound).forbid("a Pod has no defaults: put them in an item of type Container");
                continue;
            }
            for (Field entry : item.get(bound).entries()) {
                resources.add(entry.key());
                if (type.is("Pod") || type.is("Container")) {
                    ResourceNames.inContainer(entry);
                } else {
                    ResourceNames.inOtherLimits(entry);
                }
            }
        }
        if (type.is("PersistentVolumeClaim")
                && !item.get("min").has("storage")
                && !item.get("max").has("storage")) {
            item.refuse("has no bound for storage in " + item.path(), "give min.storage or max.storage");
        }
        for (String resource : resources) {
            order(item, resource);
            ratio(item, resource);
            exactRequest(item, resource);
        }
    }

    /** A default that the server fills in equals one of its neighbours, so it cannot break the order. */
    private static void order(Field item, String resource) {
        Field lower = null;
        for (String bound : ASCENDING) {
            Field amount = item.get(bound).entry(resource);
            if (item.get(bound).has(resource) && !amount.isUndecided()) {
                if (lower != null && lower.quantity().compareTo(amount.quantity()) > 0) {
                    lower.refuse("it cannot be more than " + bound + ", which is " + Sensitive.mark(amount.node()));
                }
                lower = amount;
            }
        }
    }

    private static void ratio(Field item, String resource) {
        if (!item.get(RATIO).has(resource)) {
            return;
        }
        Field ratio = item.get(RATIO).entry(resource);
        if (ratio.quantity().compareTo(BigDecimal.ONE) < 0) {
            ratio.refuse("a limit is at least its request, so the ratio is at least 1");
        } else if (item.get("min").has(resource) && item.get("max").has(resource)) {
            BigDecimal least = item.get("min").entry(resource).quantity();
            BigDecimal most = item.get("max").entry(resource).quantity();
            if (least.signum() != 0 && ratio.quantity().multiply(least).compareTo(most) == least.signum()) {
                ratio.refuse("it cannot be more than max divided by min");
            }
        }
    }

    private static void exactRequest(Field item, String resource) {
        if (ResourceNames.canOvercommit(resource) || !item.get("defaultRequest").has(resource)) {
            return;
        }
        boolean inherits =
                item.get("type").is("Container") && !item.get("default").has(resource);
        Field limits = item.get(inherits ? "max" : "default");
        Field request = item.get("defaultRequest").entry(resource);
        if (limits.has(resource)
                && request.quantity().compareTo(limits.entry(resource).quantity()) != 0) {
            request.refuse("this resource cannot be overcommitted, so it must equal " + limits.key());
        }
    }
}
