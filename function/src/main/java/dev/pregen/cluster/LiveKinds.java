package dev.pregen.cluster;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Selector;
import dev.pregen.yaml.Position;
import java.util.Set;

/** The kinds whose objects the cluster itself makes. That the inputs hold none says nothing of the cluster. */
final class LiveKinds {
    private static final Set<String> KINDS = Set.of(
            "ComponentStatus",
            "Endpoints",
            "Event",
            "Node",
            "PersistentVolume",
            "Pod",
            "CertificateSigningRequest.certificates.k8s.io",
            "ControllerRevision.apps",
            "CSINode.storage.k8s.io",
            "CSIStorageCapacity.storage.k8s.io",
            "EndpointSlice.discovery.k8s.io",
            "Event.events.k8s.io",
            "IPAddress.networking.k8s.io",
            "Lease.coordination.k8s.io",
            "ReplicaSet.apps",
            "ResourceSlice.resource.k8s.io",
            "VolumeAttachment.storage.k8s.io");

    private LiveKinds() {}

    /** Throws a {@link Problem} for such a kind, unless the inputs hold an object of it. */
    static void requireAny(GroupKind type, OfflineCluster cluster) {
        if (KINDS.contains(type.toString())
                && cluster.list(type, "", Selector.EVERYTHING).resources().isEmpty()) {
            throw new Problem(
                    PolicyCode.NEEDS_CLUSTER,
                    Position.NONE,
                    "only a cluster has objects of the kind " + type + ", and the inputs hold none",
                    "pass them with --context, from kubectl get -o yaml");
        }
    }
}
