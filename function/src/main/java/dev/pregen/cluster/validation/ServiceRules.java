package dev.pregen.cluster.validation;

import dev.pregen.yaml.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The rules of a Service. Whether an address or a node port is free, or in range, depends on the cluster. */
final class ServiceRules {
    private static final String BALANCER_ONLY = "only a Service of type LoadBalancer has it";
    private static final int LONGEST_AFFINITY = 86_400;

    private ServiceRules() {}

    static void service(Field service) {
        Field name = service.get("metadata").get("name");
        if (!name.node().text().isEmpty()
                && Character.isDigit(name.node().text().charAt(0))) {
            name.refuse("in Kubernetes 1.34 a Service's name starts with a letter");
        }
        service.get("spec").require("a Service needs ports, unless it is headless or of type ExternalName");
        Field annotations = service.get("metadata").get("annotations");
        Field mode = annotations.get("service.kubernetes.io/topology-mode");
        Field hints = annotations.get("service.kubernetes.io/topology-aware-hints");
        if (mode.isSet() && hints.isSet() && !mode.is(hints.text())) {
            mode.refuse("it must be the same as " + hints.key());
        }
    }

    static void spec(Field spec) {
        MetadataRules.labels(spec.get("selector"));
        String type = spec.get("type").textOr("ClusterIP");
        ports(spec.get("ports").items(), type);
        if (spec.get("sessionAffinity").is("ClientIP")) {
            spec.get("sessionAffinityConfig")
                    .get("clientIP")
                    .get("timeoutSeconds")
                    .between(1, LONGEST_AFFINITY);
        }
        if (spec.get("trafficDistribution").isSet()) {
            spec.get("trafficDistribution").oneOf(List.of("PreferClose", "PreferSameZone", "PreferSameNode"));
        }
        exposure(spec, type);
        if (type.equals("ExternalName")) {
            externalName(spec);
        } else {
            addresses(spec, type);
        }
    }

    private static void ports(List<Field> ports, String type) {
        Set<Object> seen = new HashSet<>();
        for (Field port : ports) {
            Field name = port.get("name");
            if (!name.isEmpty()) {
                name.match(Syntax.DNS_LABEL);
                name.unique(seen, name.node(), "give each port its own name");
            } else if (ports.size() > 1) {
                name.require("when a Service has several ports, each needs a name");
            }
            String protocol = port.get("protocol").textOr("TCP");
            Field number = port.get("port");
            number.between(1, NetworkRules.LAST_PORT);
            number.unique(seen, List.of("port", protocol, number.node()), "list each port once for each protocol");
            Field target = port.get("targetPort");
            if (!target.isEmpty() && !target.node().equals(Node.of(0))) {
                NetworkRules.numberOrName(target);
            }
            if (port.get("appProtocol").isSet()) {
                port.get("appProtocol").match(Syntax.LABEL_KEY);
            }
            Field nodePort = port.get("nodePort");
            if (nodePort.number() != 0 && type.equals("ClusterIP")) {
                nodePort.forbid("only a Service of type NodePort or LoadBalancer has it");
            } else if (nodePort.number() != 0) {
                nodePort.unique(seen, List.of("node", protocol, nodePort.node()), "give each port its own nodePort");
            }
        }
    }

    private static void exposure(Field spec, String type) {
        boolean balancer = type.equals("LoadBalancer");
        for (Field address : spec.get("externalIPs").items()) {
            address.match(Syntax.IP);
            Optional<Network> host = Network.address(address.text());
            if (host.isPresent() && isSpecial(host.get())) {
                address.refuse("it cannot be an unspecified, loopback or link-local address");
            }
        }
        Field ranges = spec.get("loadBalancerSourceRanges");
        for (Field range : ranges.items()) {
            if (!Syntax.CIDR.fits(range.text().strip())) {
                range.refuse(Syntax.CIDR.rule());
            }
        }
        if (!balancer) {
            ranges.forbidIfGiven(BALANCER_ONLY);
            spec.get("allocateLoadBalancerNodePorts").forbid(BALANCER_ONLY);
            spec.get("loadBalancerClass").forbid(BALANCER_ONLY);
        } else if (spec.get("loadBalancerClass").isSet()) {
            spec.get("loadBalancerClass").match(Syntax.LABEL_KEY);
        }
        Field policy = spec.get("externalTrafficPolicy");
        boolean external = balancer
                || type.equals("NodePort")
                || (type.equals("ClusterIP") && !spec.get("externalIPs").isEmpty());
        if (!external && !policy.text().isEmpty()) {
            policy.forbid("only a Service of type NodePort or LoadBalancer, or with externalIPs, has it");
        }
        if (spec.get("healthCheckNodePort").number() != 0 && !(balancer && policy.is("Local"))) {
            spec.get("healthCheckNodePort").forbid("only a LoadBalancer with externalTrafficPolicy: Local has it");
        }
    }

    private static boolean isSpecial(Network host) {
        return List.of("0.0.0.0/32", "127.0.0.0/8", "169.254.0.0/16", "224.0.0.0/24", "::/127", "fe80::/10").stream()
                .anyMatch(range -> Network.parse(range).orElseThrow().contains(host));
    }

    private static void externalName(Field spec) {
        for (Field address : spec.setAmong("clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy")) {
            address.forbidIfGiven("a Service of type ExternalName has no address");
        }
        Field name = spec.get("externalName");
        if (!Syntax.DNS_NAME.fits(name.text().replaceFirst("\\.$", ""))) {
            name.refuse("write a DNS name in lower case, with no scheme or port");
        }
    }

    private static void addresses(Field spec, String type) {
        Field address = spec.get("clusterIP");
        if (!address.is("None")) {
            address.matchIfGiven(Syntax.IP);
            spec.get("ports").require("a Service needs ports, unless it is headless or of type ExternalName");
        } else if (!type.equals("ClusterIP")) {
            address.refuse("only a Service of type ClusterIP can be headless");
        }
        List<Field> all = spec.get("clusterIPs").items();
        if (!all.isEmpty() && !all.get(0).is(address.text())) {
            all.get(0).refuse("the first of clusterIPs must be the same as clusterIP");
        }
        Set<Object> families = new HashSet<>();
        for (Field family : spec.get("ipFamilies").items()) {
            family.unique(families, family.text(), "list each family once");
        }
    }
}
