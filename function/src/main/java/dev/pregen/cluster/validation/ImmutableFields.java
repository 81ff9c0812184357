package dev.pregen.cluster.validation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Quantity;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.TreeEdits;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Names the fields of an update that an API server would refuse to change. */
public final class ImmutableFields {
    private final Mapping before;
    private final Mapping after;
    private final List<String> changed = new ArrayList<>();

    private ImmutableFields(Mapping before, Mapping after) {
        this.before = before;
        this.after = after;
    }

    /** Whether a kind can have any. If not, there is no need to parse the two objects. */
    public static boolean exist(GroupKind type, CrdSchemas crds) {
        return Kinds.isBuiltIn(type)
                ? !fixed(type.kind()).isEmpty() || isConditional(type.kind())
                : crds.definition(type).isPresent();
    }

    /** The paths of the immutable fields that differ between two versions of an object, both as they are written. */
    public static List<String> changed(Mapping before, Mapping after, CrdSchemas crds) {
        ImmutableFields update = new ImmutableFields(before, after);
        String apiVersion = after.text("apiVersion");
        String kind = after.text("kind");
        if (Kinds.isBuiltIn(GroupKind.of(apiVersion, kind))) {
            fixed(kind).forEach(update::compare);
            update.conditional(kind);
        } else if (apiVersion.equals(before.text("apiVersion"))) {
            crds.schema(apiVersion, kind)
                    .ifPresent(schema -> update.custom(
                            CrdSchemas.withDefaults(before, schema),
                            CrdSchemas.withDefaults(after, schema),
                            schema,
                            ""));
        }
        return List.copyOf(update.changed);
    }

    /** The fields that never change, each with its default after "=". */
    private static List<String> fixed(String kind) {
        return switch (kind) {
            case "RoleBinding", "ClusterRoleBinding" -> List.of("roleRef.kind", "roleRef.name");
            case "Secret" -> List.of("type=Opaque");
            case "Deployment", "ReplicaSet", "DaemonSet" -> List.of("spec.selector");
            case "StatefulSet" ->
                List.of(
                        "spec.selector",
                        "spec.serviceName",
                        "spec.volumeClaimTemplates",
                        "spec.podManagementPolicy=OrderedReady");
            case "Job" ->
                List.of(
                        "spec.selector",
                        "spec.completionMode=NonIndexed",
                        "spec.podFailurePolicy",
                        "spec.successPolicy",
                        "spec.backoffLimitPerIndex",
                        "spec.managedBy");
            case "PersistentVolumeClaim" ->
                List.of("spec.accessModes", "spec.volumeMode=Filesystem", "spec.selector", "spec.dataSource");
            case "StorageClass" ->
                List.of("provisioner", "parameters", "reclaimPolicy=Delete", "volumeBindingMode=Immediate");
            case "PriorityClass" -> List.of("value=0", "preemptionPolicy=PreemptLowerPriority");
            case "IngressClass" -> List.of("spec.controller");
            case "RuntimeClass" -> List.of("handler");
            case "EndpointSlice" -> List.of("addressType");
            default -> List.of();
        };
    }

    private static boolean isConditional(String kind) {
        return kind.equals("ConfigMap") || kind.equals("ResourceQuota") || kind.equals("Service");
    }

    private void conditional(String kind) {
        switch (kind) {
            case "ConfigMap", "Secret" -> {
                if (before.isTrue("immutable")) {
                    compare("immutable");
                    compare("data", object -> values(object, "data"));
                    compare("binaryData", object -> values(object, "binaryData"));
                }
            }
            case "ResourceQuota" -> compare("spec.scopes", quota -> Set.copyOf(quota.list("spec", "scopes")));
            case "Service" -> service(before.mapping("spec"), after.mapping("spec"));
            case "PersistentVolumeClaim" -> claim();
            case "Job" -> {
                // A Job that has not started may still be moved to other nodes.
                compare(before.isTrue("spec", "suspend") ? "spec.template.spec.containers" : "spec.template");
                // An Indexed Job can grow and shrink, with as many completions as it runs at once.
                if (!after.text("spec", "completionMode").equals("Indexed")
                        || !after.find("spec", "completions").equals(after.find("spec", "parallelism"))) {
                    compare("spec.completions=1");
                }
            }
            default -> {}
        }
    }

    private void service(Mapping was, Mapping is) {
        if (was.text("type").equals("LoadBalancer") && is.text("type").equals("LoadBalancer")) {
            compare("spec.loadBalancerClass");
        }
        // An address that is left out stays, and one that is newly written may be the one that was assigned.
        String address = is.text("clusterIP");
        if (!was.text("type").equals("ExternalName")
                && !address.isEmpty()
                && (address.equals("None") || !was.text("clusterIP").isEmpty())) {
            compare("spec.clusterIP");
        }
    }

    private void claim() {
        for (String name : List.of("storageClassName", "volumeName")) {
            if (!before.text("spec", name).isEmpty()) {
                compare("spec." + name);
            }
        }
        String[] size = {"spec", "resources", "requests", "storage"};
        Quantity.of(before.find(size))
                .flatMap(was -> Quantity.of(after.find(size)).filter(is -> is.compareTo(was) < 0))
                .ifPresent(smaller -> changed.add(String.join(".", size)));
    }

    /** With a Secret's stringData folded in, as the server stores it. */
    private static Map<String, String> values(Mapping object, String field) {
        Map<String, String> values = new HashMap<>();
        object.mapping(field).forEach((key, value) -> values.put(key, textOf(value)));
        if (field.equals("data")) {
            object.mapping("stringData")
                    .forEach((key, value) -> values.put(
                            key,
                            Base64.getEncoder().encodeToString(textOf(value).getBytes(UTF_8))));
        }
        return values;
    }

    private static String textOf(Node value) {
        return value instanceof Null ? "" : Scalars.spelling(value);
    }

    /** A CRD makes a field immutable with this one rule, which applies when both versions have the field. */
    private void custom(Node was, Node is, Mapping schema, String path) {
        if (was instanceof Null || is instanceof Null || was.equals(is)) {
            return;
        }
        for (Node rule : schema.list("x-kubernetes-validations")) {
            if (Set.of("self==oldSelf", "oldSelf==self")
                            .contains(rule.text("rule").replaceAll("\\s", ""))
                    && !List.of("set", "map").contains(schema.text("x-kubernetes-list-type"))) {
                changed.add(path);
                return;
            }
        }
        schema.mapping("properties")
                .forEach((key, field) ->
                        custom(was.find(key), is.find(key), field.mapping(), path.isEmpty() ? key : path + "." + key));
    }

    private void compare(String field) {
        String[] parts = field.split("=", 2);
        compare(parts[0], object -> {
            Node value = TreeEdits.prune(object.find(parts[0].split("\\.", -1)), (key, child) -> isUnset(child));
            if (isUnset(value)) {
                return parts.length > 1 ? parts[1] : "";
            }
            return value.text().isEmpty() && parts.length == 1 ? value : Scalars.spelling(value);
        });
    }

    private static boolean isUnset(Node value) {
        return value instanceof Null || Set.of("\"\"", "{}", "[]").contains(value.toString());
    }

    private void compare(String path, Function<Mapping, Object> value) {
        if (!value.apply(before).equals(value.apply(after))) {
            changed.add(path);
        }
    }
}
