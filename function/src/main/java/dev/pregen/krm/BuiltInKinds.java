// Written by scripts/bundle-schemas from the API that kube-apiserver v1.34.3 publishes. Do not edit.
// That API is Copyright The Kubernetes Authors, under the Apache License, Version 2.0.
package dev.pregen.krm;

/** The kinds that Kubernetes serves. */
final class BuiltInKinds {
    /** Group, kind, plural, scope and preferred apiVersion. */
    static final String[][] ROWS = {
        {"", "Binding", "bindings", "Namespaced", "v1"},
        {"", "ComponentStatus", "componentstatuses", "Cluster", "v1"},
        {"", "ConfigMap", "configmaps", "Namespaced", "v1"},
        {"", "Endpoints", "endpoints", "Namespaced", "v1"},
        {"", "Event", "events", "Namespaced", "v1"},
        {"", "LimitRange", "limitranges", "Namespaced", "v1"},
        {"", "Namespace", "namespaces", "Cluster", "v1"},
        {"", "Node", "nodes", "Cluster", "v1"},
        {"", "PersistentVolume", "persistentvolumes", "Cluster", "v1"},
        {"", "PersistentVolumeClaim", "persistentvolumeclaims", "Namespaced", "v1"},
        {"", "Pod", "pods", "Namespaced", "v1"},
        {"", "PodTemplate", "podtemplates", "Namespaced", "v1"},
        {"", "ReplicationController", "replicationcontrollers", "Namespaced", "v1"},
        {"", "ResourceQuota", "resourcequotas", "Namespaced", "v1"},
        {"", "Secret", "secrets", "Namespaced", "v1"},
        {"", "Service", "services", "Namespaced", "v1"},
        {"", "ServiceAccount", "serviceaccounts", "Namespaced", "v1"},
        {
            "admissionregistration.k8s.io",
            "MutatingAdmissionPolicy",
            "mutatingadmissionpolicies",
            "Cluster",
            "admissionregistration.k8s.io/v1beta1"
        },
        {
            "admissionregistration.k8s.io",
            "MutatingAdmissionPolicyBinding",
            "mutatingadmissionpolicybindings",
            "Cluster",
            "admissionregistration.k8s.io/v1beta1"
        },
        {
            "admissionregistration.k8s.io",
            "MutatingWebhookConfiguration",
            "mutatingwebhookconfigurations",
            "Cluster",
            "admissionregistration.k8s.io/v1"
        },
        {
            "admissionregistration.k8s.io",
            "ValidatingAdmissionPolicy",
            "validatingadmissionpolicies",
            "Cluster",
            "admissionregistration.k8s.io/v1"
        },
        {
            "admissionregistration.k8s.io",
            "ValidatingAdmissionPolicyBinding",
            "validatingadmissionpolicybindings",
            "Cluster",
            "admissionregistration.k8s.io/v1"
        },
        {
            "admissionregistration.k8s.io",
            "ValidatingWebhookConfiguration",
            "validatingwebhookconfigurations",
            "Cluster",
            "admissionregistration.k8s.io/v1"
        },
        {
            "apiextensions.k8s.io",
            "CustomResourceDefinition",
            "customresourcedefinitions",
            "Cluster",
            "apiextensions.k8s.io/v1"
        },
        {"apiregistration.k8s.io", "APIService", "apiservices", "Cluster", "apiregistration.k8s.io/v1"},
        {"apps", "ControllerRevision", "controllerrevisions", "Namespaced", "apps/v1"},
        {"apps", "DaemonSet", "daemonsets", "Namespaced", "apps/v1"},
        {"apps", "Deployment", "deployments", "Namespaced", "apps/v1"},
        {"apps", "ReplicaSet", "replicasets", "Namespaced", "apps/v1"},
        {"apps", "StatefulSet", "statefulsets", "Namespaced", "apps/v1"},
        {"authentication.k8s.io", "SelfSubjectReview", "selfsubjectreviews", "Cluster", "authentication.k8s.io/v1"},
        {"authentication.k8s.io", "TokenReview", "tokenreviews", "Cluster", "authentication.k8s.io/v1"},
        {
            "authorization.k8s.io",
            "LocalSubjectAccessReview",
            "localsubjectaccessreviews",
            "Namespaced",
            "authorization.k8s.io/v1"
        },
        {
            "authorization.k8s.io",
            "SelfSubjectAccessReview",
            "selfsubjectaccessreviews",
            "Cluster",
            "authorization.k8s.io/v1"
        },
        {
            "authorization.k8s.io",
            "SelfSubjectRulesReview",
            "selfsubjectrulesreviews",
            "Cluster",
            "authorization.k8s.io/v1"
        },
        {"authorization.k8s.io", "SubjectAccessReview", "subjectaccessreviews", "Cluster", "authorization.k8s.io/v1"},
        {"autoscaling", "HorizontalPodAutoscaler", "horizontalpodautoscalers", "Namespaced", "autoscaling/v2"},
        {"batch", "CronJob", "cronjobs", "Namespaced", "batch/v1"},
        {"batch", "Job", "jobs", "Namespaced", "batch/v1"},
        {
            "certificates.k8s.io",
            "CertificateSigningRequest",
            "certificatesigningrequests",
            "Cluster",
            "certificates.k8s.io/v1"
        },
        {"certificates.k8s.io", "ClusterTrustBundle", "clustertrustbundles", "Cluster", "certificates.k8s.io/v1beta1"},
        {
            "certificates.k8s.io",
            "PodCertificateRequest",
            "podcertificaterequests",
            "Namespaced",
            "certificates.k8s.io/v1alpha1"
        },
        {"coordination.k8s.io", "Lease", "leases", "Namespaced", "coordination.k8s.io/v1"},
        {"coordination.k8s.io", "LeaseCandidate", "leasecandidates", "Namespaced", "coordination.k8s.io/v1beta1"},
        {"discovery.k8s.io", "EndpointSlice", "endpointslices", "Namespaced", "discovery.k8s.io/v1"},
        {"events.k8s.io", "Event", "events", "Namespaced", "events.k8s.io/v1"},
        {"flowcontrol.apiserver.k8s.io", "FlowSchema", "flowschemas", "Cluster", "flowcontrol.apiserver.k8s.io/v1"},
        {
            "flowcontrol.apiserver.k8s.io",
            "PriorityLevelConfiguration",
            "prioritylevelconfigurations",
            "Cluster",
            "flowcontrol.apiserver.k8s.io/v1"
        },
        {
            "internal.apiserver.k8s.io",
            "StorageVersion",
            "storageversions",
            "Cluster",
            "internal.apiserver.k8s.io/v1alpha1"
        },
        {"networking.k8s.io", "IPAddress", "ipaddresses", "Cluster", "networking.k8s.io/v1"},
        {"networking.k8s.io", "Ingress", "ingresses", "Namespaced", "networking.k8s.io/v1"},
        {"networking.k8s.io", "IngressClass", "ingressclasses", "Cluster", "networking.k8s.io/v1"},
        {"networking.k8s.io", "NetworkPolicy", "networkpolicies", "Namespaced", "networking.k8s.io/v1"},
        {"networking.k8s.io", "ServiceCIDR", "servicecidrs", "Cluster", "networking.k8s.io/v1"},
        {"node.k8s.io", "RuntimeClass", "runtimeclasses", "Cluster", "node.k8s.io/v1"},
        {"policy", "PodDisruptionBudget", "poddisruptionbudgets", "Namespaced", "policy/v1"},
        {"rbac.authorization.k8s.io", "ClusterRole", "clusterroles", "Cluster", "rbac.authorization.k8s.io/v1"},
        {
            "rbac.authorization.k8s.io",
            "ClusterRoleBinding",
            "clusterrolebindings",
            "Cluster",
            "rbac.authorization.k8s.io/v1"
        },
        {"rbac.authorization.k8s.io", "Role", "roles", "Namespaced", "rbac.authorization.k8s.io/v1"},
        {"rbac.authorization.k8s.io", "RoleBinding", "rolebindings", "Namespaced", "rbac.authorization.k8s.io/v1"},
        {"resource.k8s.io", "DeviceClass", "deviceclasses", "Cluster", "resource.k8s.io/v1"},
        {"resource.k8s.io", "DeviceTaintRule", "devicetaintrules", "Cluster", "resource.k8s.io/v1alpha3"},
        {"resource.k8s.io", "ResourceClaim", "resourceclaims", "Namespaced", "resource.k8s.io/v1"},
        {"resource.k8s.io", "ResourceClaimTemplate", "resourceclaimtemplates", "Namespaced", "resource.k8s.io/v1"},
        {"resource.k8s.io", "ResourceSlice", "resourceslices", "Cluster", "resource.k8s.io/v1"},
        {"scheduling.k8s.io", "PriorityClass", "priorityclasses", "Cluster", "scheduling.k8s.io/v1"},
        {"storage.k8s.io", "CSIDriver", "csidrivers", "Cluster", "storage.k8s.io/v1"},
        {"storage.k8s.io", "CSINode", "csinodes", "Cluster", "storage.k8s.io/v1"},
        {"storage.k8s.io", "CSIStorageCapacity", "csistoragecapacities", "Namespaced", "storage.k8s.io/v1"},
        {"storage.k8s.io", "StorageClass", "storageclasses", "Cluster", "storage.k8s.io/v1"},
        {"storage.k8s.io", "VolumeAttachment", "volumeattachments", "Cluster", "storage.k8s.io/v1"},
        {"storage.k8s.io", "VolumeAttributesClass", "volumeattributesclasses", "Cluster", "storage.k8s.io/v1"},
        {
            "storagemigration.k8s.io",
            "StorageVersionMigration",
            "storageversionmigrations",
            "Cluster",
            "storagemigration.k8s.io/v1alpha1"
        },
    };

    private BuiltInKinds() {}
}
