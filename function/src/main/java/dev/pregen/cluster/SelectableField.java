package dev.pregen.cluster;

import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A field that the API server can select a kind by.
 *
 * @param path where the object has it, with dots
 * @param unset its value in an object that lacks it
 * @param assigned whether the cluster fills it in, so that a manifest that lacks it does not tell its value
 */
record SelectableField(String name, String path, String unset, boolean assigned) {
    static final String CLUSTER_IP = "spec.clusterIP";

    private static final List<String> REFERENCE =
            List.of("kind", "namespace", "name", "uid", "apiVersion", "resourceVersion", "fieldPath");

    /** The fields of a built-in kind as of Kubernetes 1.34, or the {@code selectableFields} of its CRD. */
    static List<SelectableField> of(String apiVersion, GroupKind type, Kinds kinds, CrdSchemas crds) {
        List<SelectableField> own = builtIn(type);
        List<SelectableField> all = new ArrayList<>(List.of(written("metadata.name")));
        // Built-in kinds without fields of their own take metadata.namespace, whatever their scope.
        if (kinds.scope(type) != Kinds.Scope.CLUSTER || (own.isEmpty() && Kinds.isBuiltIn(type))) {
            all.add(written("metadata.namespace"));
        }
        all.addAll(own);
        for (Node field : crds.version(apiVersion, type.kind())
                .map(version -> version.list("selectableFields"))
                .orElse(List.of())) {
            String path = field.text("jsonPath").replaceFirst("^\\.", "");
            all.add(new SelectableField(path, path, "", path.startsWith("status.")));
        }
        return all;
    }

    private static List<SelectableField> builtIn(GroupKind type) {
        return switch (type.toString()) {
            case "Namespace" -> List.of(written("status.phase"));
            case "Secret" -> List.of(written("type"));
            case "Service" -> List.of(written("spec.type"), assigned(CLUSTER_IP));
            case "Node" -> List.of(flag("spec.unschedulable"));
            case "Pod" ->
                List.of(
                        written("spec.restartPolicy"),
                        written("spec.schedulerName"),
                        written("spec.serviceAccountName"),
                        flag("spec.hostNetwork"),
                        assigned("spec.nodeName"),
                        assigned("status.phase"),
                        assigned("status.podIP"),
                        assigned("status.nominatedNodeName"));
            case "ReplicationController" ->
                List.of(new SelectableField("status.replicas", "status.replicas", "0", true));
            case "Job.batch" -> List.of(new SelectableField("status.successful", "status.succeeded", "0", true));
            case "Event" ->
                event(
                        "involvedObject.",
                        written("reportingComponent"),
                        new SelectableField("source", "source.component", "", false));
            case "Event.events.k8s.io" -> event("regarding.", written("reportingController"));
            case "CertificateSigningRequest.certificates.k8s.io", "ClusterTrustBundle.certificates.k8s.io" ->
                List.of(written("spec.signerName"));
            case "ResourceSlice.resource.k8s.io" -> List.of(written("spec.nodeName"), written("spec.driver"));
            default -> List.of();
        };
    }

    private static List<SelectableField> event(String subject, SelectableField... others) {
        return Stream.concat(
                        Stream.concat(
                                        Stream.of("type", "reason"),
                                        REFERENCE.stream().map(subject::concat))
                                .map(SelectableField::written),
                        Stream.of(others))
                .toList();
    }

    private static SelectableField written(String name) {
        return new SelectableField(name, name, "", false);
    }

    private static SelectableField flag(String name) {
        return new SelectableField(name, name, "false", false);
    }

    private static SelectableField assigned(String name) {
        return new SelectableField(name, name, "", true);
    }

    /** Empty if only a cluster knows the value. */
    Optional<String> valueIn(Resource resource) {
        Node value = resource.seen().find(path.split("\\.", -1));
        if (!(value instanceof Null)) {
            return Optional.of(value instanceof Text text ? text.value() : value.toString());
        }
        boolean fromCluster = resource.body().mapping("metadata").has("uid");
        boolean neverAssigned =
                name.equals(CLUSTER_IP) && resource.seen().text("spec", "type").equals("ExternalName");
        return assigned && !fromCluster && !neverAssigned ? Optional.empty() : Optional.of(unset);
    }
}
