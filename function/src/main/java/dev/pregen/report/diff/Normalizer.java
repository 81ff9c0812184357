package dev.pregen.report.diff;

import dev.pregen.cluster.ServerDefaults;
import dev.pregen.cluster.defaults.EmptyValues;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.render.Applier;
import dev.pregen.render.Clones;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.TreeEdits;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Brings two forms of an object to one spelling, so that what still differs is meant. Nothing is ignored merely
 * because one side lacks it: a default or an assignment that is not known here shows as a difference.
 */
final class Normalizer {
    /** Maps that mean the same empty as absent. Selectors and list items do not: an empty one selects everything. */
    private static final Set<String> OPTIONAL_MAPS = Set.of(
            "metadata",
            "labels",
            "annotations",
            "data",
            "stringData",
            "binaryData",
            "spec",
            "status",
            "hard",
            "matchLabels",
            "nodeSelector",
            "resources",
            "limits",
            "requests",
            "securityContext",
            "parameters");

    private static final List<String> CONTROLLER_ANNOTATIONS = List.of(
            "deployment.kubernetes.io/",
            "deprecated.daemonset.template.generation",
            "pv.kubernetes.io/",
            "volume.kubernetes.io/",
            "volume.beta.kubernetes.io/storage-provisioner",
            "kubernetes.io/service-account.uid");

    private static final Set<String> JOB_LABELS =
            Set.of("controller-uid", "job-name", "batch.kubernetes.io/controller-uid", "batch.kubernetes.io/job-name");

    private final ServerDefaults defaults;

    record Sides(Mapping theirs, Mapping ours) {}

    /** CRDs among the resources give the defaults of their kinds. */
    Normalizer(List<Resource> resources) {
        this.defaults = new ServerDefaults(resources);
    }

    Sides of(Resource theirs, Resource ours) {
        Mapping own = canonical(ours);
        Mapping other = canonical(theirs);
        if (isLive(theirs)) {
            other = unassigned(Kinds.isBuiltIn(ours.type()) ? ours.kind() : "", other, own);
        }
        return new Sides(tidy(other, ours.type()), tidy(own, ours.type()));
    }

    /** In another render nothing has been assigned: a rule gave every value. */
    private static boolean isLive(Resource object) {
        return Clones.SERVER_SET.stream().anyMatch(field -> object.body().isSet("metadata", field));
    }

    private Mapping canonical(Resource resource) {
        Mapping object = Marks.strip(Applier.release(resource.stored())).without("status");
        object = TreeEdits.edit(
                object,
                "metadata",
                metadata -> metadata.without(Clones.SERVER_SET::contains).without("namespace"));
        return defaults.on(resource, tidy(object, resource.type()));
    }

    private static Mapping tidy(Mapping object, GroupKind type) {
        if (!Kinds.isBuiltIn(type)) {
            return TreeEdits.edit(
                    TreeEdits.prune(object, (key, value) -> value instanceof Null)
                            .mapping(),
                    "metadata",
                    metadata -> TreeEdits.prune(metadata, Normalizer::isVoid).mapping());
        }
        // The keys of a ConfigMap are the user's, whatever they are called.
        Mapping tidied =
                TreeEdits.prune(object.without("data"), Normalizer::isVoid).mapping();
        return object.has("data") && !isVoid("data", object.find("data"))
                ? tidied.with("data", object.find("data"))
                : tidied;
    }

    private static boolean isVoid(String key, Node value) {
        if (value instanceof Mapping map) {
            return map.isEmpty() && OPTIONAL_MAPS.contains(key);
        } else if (value instanceof Sequence list) {
            return list.items().isEmpty();
        }
        return value instanceof Null
                || (key.equals("apiGroup") && value.equals(Node.of("")))
                || EmptyValues.isOmittedZero(key, value);
    }

    /** Their object without the values that a server, a controller or an applier picks where ours names none. */
    private static Mapping unassigned(String kind, Mapping theirs, Mapping ours) {
        Mapping object = unless(theirs, ours, "metadata.labels", Clones::isTracking);
        object = unless(
                object,
                ours,
                "metadata.annotations",
                key -> Clones.isTracking(key) || CONTROLLER_ANNOTATIONS.stream().anyMatch(key::startsWith));
        return switch (kind) {
            case "Service" -> unassignedService(object, ours);
            case "Namespace" -> unless(object, ours, "spec", "finalizers"::equals);
            case "ClusterRole" -> ours.has("aggregationRule") ? unless(object, ours, "", "rules"::equals) : object;
            case "Secret" ->
                ours.text("type").equals("kubernetes.io/service-account-token")
                        ? unless(object, ours, "data", Set.of("token", "ca.crt", "namespace")::contains)
                        : object;
            case "PersistentVolumeClaim", "PersistentVolume" ->
                TreeEdits.edit(
                        unless(object, ours, "spec", Set.of("volumeName", "storageClassName", "claimRef")::contains),
                        "metadata",
                        metadata -> metadata.with(
                                "finalizers",
                                Sequence.of(metadata.list("finalizers").stream()
                                        .filter(name -> ours.list("metadata", "finalizers")
                                                        .contains(name)
                                                || !name.text().startsWith("kubernetes.io/pv"))
                                        .toList())));
            case "Job" -> unassignedJob(object, ours);
            default -> object;
        };
    }

    private static Mapping unassignedJob(Mapping theirs, Mapping ours) {
        Mapping job = unless(theirs, ours, "spec", "selector"::equals);
        job = unless(job, ours, "spec.template.metadata.labels", JOB_LABELS::contains);
        // A Job without labels gets those of its template.
        Mapping inherited = ours.mapping("spec", "template", "metadata", "labels");
        return unless(
                job,
                ours,
                "metadata.labels",
                key -> JOB_LABELS.contains(key)
                        || theirs.find("metadata", "labels", key).equals(inherited.find(key)));
    }

    private static Mapping unassignedService(Mapping theirs, Mapping ours) {
        boolean headless = theirs.text("spec", "clusterIP").equals("None");
        Mapping service = unless(
                theirs,
                ours,
                "spec",
                key -> (key.equals("clusterIP") && !headless)
                        || Set.of("clusterIPs", "ipFamilies", "healthCheckNodePort")
                                .contains(key));
        Set<Node> pinned = ours.list("spec", "ports").stream()
                .filter(port -> port.mapping().has("nodePort"))
                .map(port -> port.find("port"))
                .collect(Collectors.toSet());
        return TreeEdits.edit(
                service, "spec.ports[]", port -> pinned.contains(port.find("port")) ? port : port.without("nodePort"));
    }

    private static Mapping unless(Mapping theirs, Mapping ours, String path, Predicate<String> assigned) {
        Mapping own = path.isEmpty() ? ours : ours.mapping(path.split("\\.", -1));
        return TreeEdits.edit(theirs, path, map -> map.without(key -> assigned.test(key) && !own.has(key)));
    }
}
