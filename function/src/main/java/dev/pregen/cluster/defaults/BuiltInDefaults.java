package dev.pregen.cluster.defaults;

import dev.pregen.krm.GroupKind;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The defaults of the kinds that Kubernetes itself serves. */
public final class BuiltInDefaults {
    private static final String RBAC_GROUP = "apiGroup: rbac.authorization.k8s.io";
    private static final Mapping NAMESPACE_SPEC = Mapping.of("finalizers", Sequence.of(List.of(Node.of("kubernetes"))));
    private static final Mapping NAMESPACE_STATUS = Mapping.of("phase", "Active");

    /** The kinds whose new objects have {@code metadata.generation: 1}. The others have no generation. */
    private static final Set<String> WITH_GENERATION = Set.of(
            "Pod",
            "PodTemplate",
            "ReplicationController",
            "ReplicaSet",
            "Deployment",
            "DaemonSet",
            "StatefulSet",
            "Job",
            "CronJob",
            "PodDisruptionBudget",
            "NetworkPolicy",
            "Ingress",
            "IngressClass",
            "EndpointSlice",
            "PriorityClass",
            "MutatingWebhookConfiguration",
            "ValidatingWebhookConfiguration",
            "MutatingAdmissionPolicy",
            "MutatingAdmissionPolicyBinding",
            "ValidatingAdmissionPolicy",
            "ValidatingAdmissionPolicyBinding",
            "CustomResourceDefinition",
            "FlowSchema",
            "PriorityLevelConfiguration",
            "DeviceClass",
            "ResourceSlice");

    private BuiltInDefaults() {}

    public static boolean hasGeneration(GroupKind type) {
        return WITH_GENERATION.contains(type.kind());
    }

    public static Mapping apply(GroupKind type, Mapping written) {
        // Most triggers are Namespaces, so theirs take no parser and no lambda, which cost start-up time.
        if (type.equals(GroupKind.NAMESPACE)) {
            return namespace(EmptyValues.drop(written));
        }
        ObjectDraft object = new ObjectDraft(written);
        if (type.kind().equals("Service") || type.kind().equals("ReplicationController")) {
            object = object.edit("spec.selector", labels -> new ObjectDraft(EmptyValues.texts(labels.tree())));
        }
        Mapping filled = fill(type.kind(), new ObjectDraft(EmptyValues.drop(object.tree())))
                .tree();
        return StoredQuantities.canonical(type.kind(), filled);
    }

    /** A built-in struct without its defaults: only nulls and empty values have changed. */
    public static Mapping decoded(Mapping written) {
        return EmptyValues.drop(written);
    }

    private static Mapping namespace(Mapping namespace) {
        List<Node> finalizers = namespace.list("spec", "finalizers");
        Mapping spec = finalizers.isEmpty() ? NAMESPACE_SPEC : namespace.mapping("spec");
        if (!finalizers.isEmpty() && !finalizers.contains(Node.of("kubernetes"))) {
            List<Node> all = new ArrayList<>(finalizers);
            all.add(Node.of("kubernetes"));
            spec = spec.with("finalizers", Sequence.of(all));
        }
        return namespace
                .with("spec", spec)
                .with("status", namespace.mapping("status").isEmpty() ? NAMESPACE_STATUS : namespace.find("status"));
    }

    private static ObjectDraft fill(String kind, ObjectDraft object) {
        return switch (kind) {
            case "Secret" -> object.fill("type: Opaque").edit("data", BuiltInDefaults::unwrapped);
            case "ConfigMap" -> object.edit("binaryData", BuiltInDefaults::unwrapped);
            case "RoleBinding", "ClusterRoleBinding" ->
                object.fill("roleRef", RBAC_GROUP).edit("subjects[]", BuiltInDefaults::subject);
            case "ResourceQuota", "PodDisruptionBudget", "Ingress", "Node", "Lease", "DeviceClass" ->
                object.fill("spec: {}");
            case "LimitRange" -> object.edit("spec.limits[]", BuiltInDefaults::limit);
            case "Event" ->
                object.fillIf(object.is("apiVersion", "v1"), "{reportingComponent: '', reportingInstance: ''}");
            case "PriorityClass" -> object.fill("{preemptionPolicy: PreemptLowerPriority, value: 0}");

            case "Service" -> object.edit("spec!", NetworkDefaults::service);
            case "NetworkPolicy" -> object.edit("spec!", NetworkDefaults::networkPolicy);
            case "Endpoints" -> object.fill("subsets[].ports[]", "protocol: TCP");
            case "EndpointSlice" ->
                object.fill("ports[]", "{name: '', protocol: TCP}").fill("endpoints[]", "conditions: {}");
            case "IngressClass" -> object.fill("spec.parameters", "scope: Cluster");

            case "PersistentVolumeClaim" -> StorageDefaults.claim(object);
            case "PersistentVolume" -> object.edit("spec", StorageDefaults::volumeSpec);
            case "StorageClass" -> object.fill("{reclaimPolicy: Delete, volumeBindingMode: Immediate}");
            case "CSIDriver" -> StorageDefaults.driver(object);

            case "Pod" -> PodDefaults.pod(object);
            case "PodTemplate" -> object.edit("template", PodDefaults::template);
            case "ReplicationController" -> WorkloadDefaults.replicationController(object);
            case "ReplicaSet" -> WorkloadDefaults.replicaSet(object);
            case "Deployment" -> WorkloadDefaults.deployment(object);
            case "DaemonSet" -> WorkloadDefaults.daemonSet(object);
            case "StatefulSet" -> WorkloadDefaults.statefulSet(object);
            case "Job" -> WorkloadDefaults.job(object);
            case "CronJob" -> WorkloadDefaults.cronJob(object);
            case "HorizontalPodAutoscaler" -> WorkloadDefaults.autoscaler(object);

            case "ValidatingWebhookConfiguration" -> object.edit("webhooks[]", ExtensionDefaults::webhook);
            case "MutatingWebhookConfiguration" ->
                object.edit("webhooks[]", ExtensionDefaults::webhook).fill("webhooks[]", "reinvocationPolicy: Never");
            case "ValidatingAdmissionPolicy", "MutatingAdmissionPolicy" ->
                object.fill("spec", "failurePolicy: Fail")
                        .edit("spec.matchConstraints", ExtensionDefaults::matchResources);
            case "ValidatingAdmissionPolicyBinding", "MutatingAdmissionPolicyBinding" ->
                object.edit("spec.matchResources", ExtensionDefaults::matchResources);
            case "CustomResourceDefinition" -> object.edit("spec", ExtensionDefaults::definition);
            case "APIService" -> object.fill("spec.service", "port: 443");
            case "FlowSchema" -> object.fill("spec", "matchingPrecedence: 1000");
            case "PriorityLevelConfiguration" -> object.edit("spec", ExtensionDefaults::priorityLevel);
            case "ResourceClaim" -> object.edit("spec!", ExtensionDefaults::deviceClaim);
            case "ResourceClaimTemplate" ->
                object.fill("spec", "metadata: {}").edit("spec.spec!", ExtensionDefaults::deviceClaim);
            default -> object;
        };
    }

    /** Go's base64 decoder skips line breaks, and the server encodes the bytes again. */
    private static ObjectDraft unwrapped(ObjectDraft data) {
        return new ObjectDraft(data.tree()
                .map((key, value) -> value instanceof Text text
                        ? new Text(text.value().replace("\n", "").replace("\r", ""), text.at())
                        : value));
    }

    private static ObjectDraft subject(ObjectDraft subject) {
        return subject.is("kind", "ServiceAccount") ? subject.without("apiGroup") : subject.fill(RBAC_GROUP);
    }

    private static ObjectDraft limit(ObjectDraft written) {
        if (!written.is("type", "Container")) {
            return written;
        }
        ObjectDraft limit = written.fillMap("default", written.tree().mapping("max"));
        return limit.fillMap("defaultRequest", limit.tree().mapping("default"))
                .fillMap("defaultRequest", limit.tree().mapping("min"));
    }
}
