package dev.pregen.krm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class KindsTest {
    private static final Kinds STOCK = Kinds.of(List.of());

    /** If new schemas fail this, add their new kinds to Kinds.LATER_KINDS: users' files must keep their names. */
    @Test
    void theKindsWithPlainFileNamesNeverChange() {
        assertThat(STOCK.all().stream().filter(Kinds::hasPlainFileName).map(GroupKind::toString))
                .containsExactlyInAnyOrder("""
                        Binding ComponentStatus ConfigMap Endpoints Event LimitRange Namespace Node
                        PersistentVolumeClaim PersistentVolume Pod PodTemplate ReplicationController ResourceQuota
                        Secret ServiceAccount Service MutatingAdmissionPolicy.admissionregistration.k8s.io
                        MutatingAdmissionPolicyBinding.admissionregistration.k8s.io
                        MutatingWebhookConfiguration.admissionregistration.k8s.io
                        ValidatingAdmissionPolicy.admissionregistration.k8s.io
                        ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io
                        ValidatingWebhookConfiguration.admissionregistration.k8s.io
                        CustomResourceDefinition.apiextensions.k8s.io APIService.apiregistration.k8s.io
                        ControllerRevision.apps DaemonSet.apps Deployment.apps ReplicaSet.apps StatefulSet.apps
                        SelfSubjectReview.authentication.k8s.io TokenReview.authentication.k8s.io
                        LocalSubjectAccessReview.authorization.k8s.io SelfSubjectAccessReview.authorization.k8s.io
                        SelfSubjectRulesReview.authorization.k8s.io SubjectAccessReview.authorization.k8s.io
                        HorizontalPodAutoscaler.autoscaling CronJob.batch Job.batch
                        CertificateSigningRequest.certificates.k8s.io ClusterTrustBundle.certificates.k8s.io
                        Lease.coordination.k8s.io EndpointSlice.discovery.k8s.io Event.events.k8s.io
                        FlowSchema.flowcontrol.apiserver.k8s.io PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io
                        IngressClass.networking.k8s.io Ingress.networking.k8s.io IPAddress.networking.k8s.io
                        NetworkPolicy.networking.k8s.io ServiceCIDR.networking.k8s.io RuntimeClass.node.k8s.io
                        PodDisruptionBudget.policy ClusterRoleBinding.rbac.authorization.k8s.io
                        ClusterRole.rbac.authorization.k8s.io RoleBinding.rbac.authorization.k8s.io
                        Role.rbac.authorization.k8s.io DeviceClass.resource.k8s.io ResourceClaim.resource.k8s.io
                        ResourceClaimTemplate.resource.k8s.io ResourceSlice.resource.k8s.io
                        PriorityClass.scheduling.k8s.io CSIDriver.storage.k8s.io CSINode.storage.k8s.io
                        CSIStorageCapacity.storage.k8s.io StorageClass.storage.k8s.io VolumeAttachment.storage.k8s.io
                        VolumeAttributesClass.storage.k8s.io
                        """.strip().split("\\s+"));
    }

    @Test
    void scopesAndPluralsAreTheServers() {
        GroupKind candidate = new GroupKind("coordination.k8s.io", "LeaseCandidate");
        assertThat(Kinds.isBuiltIn(candidate)).isTrue();
        assertThat(STOCK.scope(candidate)).isEqualTo(Kinds.Scope.NAMESPACED);
        assertThat(STOCK.scope(GroupKind.NAMESPACE)).isEqualTo(Kinds.Scope.CLUSTER);
        assertThat(STOCK.plural(new GroupKind("", "Endpoints"))).isEqualTo("endpoints");
    }
}
