package dev.pregen.cluster.defaults;

import dev.pregen.yaml.Mapping;

/** The defaults of Services and NetworkPolicies. Addresses and node ports are the cluster's choice, and stay unset. */
final class NetworkDefaults {
    private NetworkDefaults() {}

    static ObjectDraft service(ObjectDraft written) {
        ObjectDraft spec = selector(written)
                .fill("{type: ClusterIP, sessionAffinity: None}")
                .edit(
                        "ports[]",
                        port -> port.fill("protocol: TCP")
                                .fillWith("targetPort", port.tree().find("port")));
        spec = spec.is("sessionAffinity", "ClientIP")
                ? spec.fill("sessionAffinityConfig!.clientIP!", "timeoutSeconds: 10800")
                : spec.without("sessionAffinityConfig");
        if (spec.is("type", "ExternalName")) {
            return spec;
        }
        return spec.fillIf(spec.is("clusterIP", "None") && !spec.has("selector"), "ipFamilyPolicy: RequireDualStack")
                .fill("{internalTrafficPolicy: Cluster, ipFamilyPolicy: SingleStack}")
                .fillIf(spec.is("type", "LoadBalancer"), "allocateLoadBalancerNodePorts: true")
                .fillIf(!spec.is("type", "ClusterIP") || spec.has("externalIPs"), "externalTrafficPolicy: Cluster");
    }

    private static ObjectDraft selector(ObjectDraft spec) {
        return Mapping.empty().equals(spec.tree().get("selector")) ? spec.without("selector") : spec;
    }

    static ObjectDraft networkPolicy(ObjectDraft spec) {
        return spec.fillIf(spec.has("egress"), "policyTypes: [Ingress, Egress]")
                .fill("{podSelector: {}, policyTypes: [Ingress]}")
                .fill("ingress[].ports[]", "protocol: TCP")
                .fill("egress[].ports[]", "protocol: TCP");
    }
}
