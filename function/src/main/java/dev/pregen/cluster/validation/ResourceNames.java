package dev.pregen.cluster.validation;

import dev.pregen.diagnostic.Spelling;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The names of compute resources, and which of them each kind of list may hold. */
final class ResourceNames {
    static final List<String> OF_CONTAINERS = List.of("cpu", "memory", "ephemeral-storage");

    private static final List<String> COUNTED = List.of(
            "pods",
            "services",
            "services.nodeports",
            "services.loadbalancers",
            "secrets",
            "configmaps",
            "persistentvolumeclaims",
            "replicationcontrollers",
            "resourcequotas");

    static final List<String> OF_QUOTAS = ofQuotas();

    private ResourceNames() {}

    private static List<String> ofQuotas() {
        List<String> names = new ArrayList<>(COUNTED);
        for (String name : OF_CONTAINERS) {
            names.addAll(List.of(name, "requests." + name, "limits." + name));
        }
        names.add("requests.storage");
        return List.copyOf(names);
    }

    static boolean isStandardInQuotas(String name) {
        return OF_QUOTAS.contains(name) || name.startsWith("hugepages-") || name.startsWith("requests.hugepages-");
    }

    static void inQuota(Field entry) {
        check(entry, isStandardInQuotas(entry.key()), OF_QUOTAS);
    }

    static void inContainer(Field entry) {
        String name = entry.key();
        check(entry, OF_CONTAINERS.contains(name) || name.startsWith("hugepages-"), OF_CONTAINERS);
        if (!isNative(name) && name.startsWith("requests.")) {
            entry.refuseKey("leave out \"requests.\", which only a quota has");
        }
    }

    /** In the limits of a PersistentVolumeClaim, or of a type that Kubernetes does not know. */
    static void inOtherLimits(Field entry) {
        check(entry, isStandardInQuotas(entry.key()) || entry.key().equals("storage"), List.of("storage"));
    }

    private static void check(Field entry, boolean standard, List<String> suggested) {
        if (standard || entry.key().contains("/")) {
            MetadataRules.key(entry, Syntax.LABEL_KEY);
        } else {
            entry.refuseKey(Spelling.hint(entry.key(), suggested));
        }
    }

    static void amount(Field entry) {
        if (entry.isUndecided() || entry.review().hasVariable(entry.key())) {
            return;
        }
        BigDecimal amount = entry.quantity();
        String name = entry.key();
        if (amount.signum() < 0) {
            entry.refuse("it cannot be negative");
        } else if ((COUNTED.contains(name) || (!isNative(name) && !name.startsWith("requests.")))
                && amount.scale() > 0) {
            entry.refuse("it counts things, so it must be a whole number");
        }
    }

    /** Whether a request may be less than the limit. */
    static boolean canOvercommit(String name) {
        return isNative(name) && !name.startsWith("hugepages-");
    }

    private static boolean isNative(String name) {
        return !name.contains("/") || name.contains("kubernetes.io/");
    }
}
