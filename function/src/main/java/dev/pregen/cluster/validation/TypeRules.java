package dev.pregen.cluster.validation;

import dev.pregen.cluster.schema.FieldType;

/** The API server's own rules, by the type that they judge. A rule sees only its own value. */
final class TypeRules {
    private TypeRules() {}

    static void check(Field value, FieldType type) {
        try {
            dispatch(value, type);
        } catch (Field.Undecided undecided) {
            // What remains of this rule is for the server to judge.
        }
    }

    private static void dispatch(Field value, FieldType type) {
        switch (type.name()) {
            case "meta.v1.LabelSelector" -> MetadataRules.selector(value);
            case "core.v1.Namespace" -> MetadataRules.namespace(value);
            case "core.v1.ConfigMap" -> DataRules.configMap(value);
            case "core.v1.Secret" -> DataRules.secret(value);
            case "core.v1.ResourceQuotaSpec" -> QuotaRules.spec(value);
            case "core.v1.LimitRangeSpec" -> LimitRules.spec(value);
            case "core.v1.LimitRangeItem" -> LimitRules.item(value);
            case "core.v1.PersistentVolumeClaimSpec" -> VolumeRules.claim(value);
            case "storage.v1.StorageClass" -> VolumeRules.storageClass(value);
            case "rbac.v1.Role" -> RbacRules.role(value);
            case "rbac.v1.PolicyRule" -> RbacRules.rule(value);
            case "rbac.v1.AggregationRule" -> RbacRules.aggregation(value);
            case "rbac.v1.RoleRef" -> RbacRules.roleRef(value);
            case "rbac.v1.Subject" -> RbacRules.subject(value);
            case "rbac.v1.ClusterRoleBinding" -> RbacRules.clusterRoleBinding(value);
            case "networking.v1.NetworkPolicySpec" -> NetworkRules.spec(value);
            case "networking.v1.NetworkPolicyPort" -> NetworkRules.port(value);
            case "networking.v1.NetworkPolicyPeer" -> NetworkRules.peer(value);
            case "networking.v1.IPBlock" -> NetworkRules.block(value);
            case "networking.v1.Ingress" -> IngressRules.ingress(value);
            case "networking.v1.IngressRule" -> IngressRules.rule(value);
            case "networking.v1.IngressTLS" -> IngressRules.tls(value);
            case "networking.v1.HTTPIngressPath" -> IngressRules.path(value);
            case "networking.v1.IngressBackend" -> IngressRules.backend(value);
            case "core.v1.Service" -> ServiceRules.service(value);
            case "core.v1.ServiceSpec" -> ServiceRules.spec(value);
            case "policy.v1.PodDisruptionBudgetSpec" -> WorkloadRules.budget(value);
            case "autoscaling.v1.HorizontalPodAutoscalerSpec", "autoscaling.v2.HorizontalPodAutoscalerSpec" ->
                AutoscalerRules.spec(value);
            case "autoscaling.v2.MetricSpec" -> AutoscalerRules.metric(value);
            case "autoscaling.v2.HPAScalingRules" -> AutoscalerRules.scaling(value);
            case "apps.v1.DeploymentSpec" -> WorkloadRules.deployment(value);
            case "apps.v1.StatefulSetSpec" -> WorkloadRules.statefulSet(value);
            case "apps.v1.DaemonSetSpec", "apps.v1.ReplicaSetSpec" -> WorkloadRules.controller(value);
            case "batch.v1.JobSpec" -> JobRules.job(value);
            case "batch.v1.CronJobSpec" -> JobRules.cronJob(value);
            case "core.v1.Pod" -> PodRules.pod(value);
            case "core.v1.PodTemplateSpec" -> PodRules.template(value);
            case "core.v1.PodSpec" -> PodRules.spec(value);
            case "core.v1.Toleration" -> PodRules.toleration(value);
            case "core.v1.NodeSelectorRequirement" -> PodRules.nodeRequirement(value);
            case "core.v1.Volume" -> VolumeRules.volume(value, type.fields().keySet());
            case "core.v1.Container" -> ContainerRules.container(value);
            case "core.v1.EnvVar" -> ContainerRules.variable(value);
            case "core.v1.Probe" -> ContainerRules.probe(value);
            case "core.v1.ResourceRequirements" -> ContainerRules.resources(value);
            case "core.v1.SecurityContext", "core.v1.PodSecurityContext" -> ContainerRules.security(value);
            case "core.v1.HTTPGetAction", "core.v1.TCPSocketAction", "core.v1.GRPCAction" ->
                NetworkRules.numberOrName(value.get("port"));
            case "core.v1.PreferredSchedulingTerm", "core.v1.WeightedPodAffinityTerm" ->
                value.get("weight").between(1, 100);
            case "core.v1.TopologySpreadConstraint" -> value.get("maxSkew").atLeast(1);
            case "apps.v1.Deployment",
                    "apps.v1.StatefulSet",
                    "apps.v1.DaemonSet",
                    "apps.v1.ReplicaSet",
                    "batch.v1.Job",
                    "batch.v1.CronJob",
                    "core.v1.PersistentVolumeClaim",
                    "autoscaling.v1.HorizontalPodAutoscaler",
                    "autoscaling.v2.HorizontalPodAutoscaler" ->
                value.get("spec").require(RequiredFields.HINT);
            default -> {}
        }
    }
}
