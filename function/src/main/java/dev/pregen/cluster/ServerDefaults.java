package dev.pregen.cluster;

import dev.pregen.krm.Kinds;
import dev.pregen.krm.Quantity;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.TreeEdits;
import dev.pregen.yaml.Yaml;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Fills in what the API server would, as of Kubernetes 1.34, and gives each quantity one spelling. */
public final class ServerDefaults {
    private static final String RBAC = "rbac.authorization.k8s.io";
    private static final Quantity BINARY = Quantity.parse("1Ki").orElseThrow();
    private static final Quantity DECIMAL = Quantity.parse("1k").orElseThrow();

    private final Map<String, Mapping> schemas = new HashMap<>();
    private final Map<String, Mapping> parsed = new HashMap<>();

    public ServerDefaults(List<Resource> resources) {
        for (Resource resource : resources) {
            if (resource.kind().equals("CustomResourceDefinition")) {
                Mapping spec = resource.body().mapping("spec");
                for (Node version : spec.list("versions")) {
                    schemas.put(
                            spec.text("group") + "/" + version.text("name") + " " + spec.text("names", "kind"),
                            version.mapping("schema", "openAPIV3Schema"));
                }
            }
        }
    }

    public Mapping on(Resource resource, Mapping object) {
        if (!Kinds.isBuiltIn(resource.type())) {
            return bySchema(
                            object,
                            schemas.getOrDefault(resource.apiVersion() + " " + resource.kind(), Mapping.empty()))
                    .mapping()
                    .without("status");
        }
        return switch (resource.kind()) {
            case "Secret" ->
                TreeEdits.edit(
                        fill(object, "", "type: Opaque"),
                        "data",
                        data -> values(
                                data,
                                value -> Node.of(value.text().replace("\n", "").replace("\r", ""))));
            case "RoleBinding", "ClusterRoleBinding" ->
                TreeEdits.edit(
                        fill(object, "roleRef", "apiGroup: " + RBAC),
                        "subjects[]",
                        subject -> subject.text("kind").equals("ServiceAccount")
                                ? subject
                                : fill(subject, "", "apiGroup: " + RBAC));
            case "ResourceQuota" -> quantities(object, "spec.hard");
            case "LimitRange" -> TreeEdits.edit(object, "spec.limits[]", ServerDefaults::limit);
            case "NetworkPolicy" -> TreeEdits.edit(object, "spec!", this::networkPolicy);
            case "Service" -> TreeEdits.edit(object, "spec!", this::service);
            case "PersistentVolumeClaim" -> claim(object);
            case "PersistentVolume" ->
                fill(
                        quantities(object, "spec.capacity"),
                        "spec",
                        "{volumeMode: Filesystem, persistentVolumeReclaimPolicy: Retain}");
            case "StorageClass" -> fill(object, "", "{reclaimPolicy: Delete, volumeBindingMode: Immediate}");
            case "PriorityClass" -> fill(object, "", "preemptionPolicy: PreemptLowerPriority");
            case "Endpoints" -> fill(object, "subsets[].ports[]", "protocol: TCP");
            case "HorizontalPodAutoscaler" ->
                fill(
                        object,
                        "spec",
                        "{minReplicas: 1, metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]}");
            case "Pod" -> fill(TreeEdits.edit(object, "spec", this::pod), "spec", "enableServiceLinks: true");
            case "PodTemplate" -> TreeEdits.edit(object, "template.spec", this::pod);
            case "ReplicaSet", "ReplicationController" -> workload(object, "replicas: 1");
            case "Deployment" ->
                rolling(
                        workload(object, "{replicas: 1, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}"),
                        "strategy",
                        "{maxSurge: 25%, maxUnavailable: 25%}");
            case "DaemonSet" ->
                rolling(
                        workload(object, "revisionHistoryLimit: 10"),
                        "updateStrategy",
                        "{maxSurge: 0, maxUnavailable: 1}");
            case "StatefulSet" -> statefulSet(object);
            case "Job" -> job(object);
            case "CronJob" ->
                TreeEdits.edit(
                        fill(
                                object,
                                "spec",
                                "{concurrencyPolicy: Allow, suspend: false, successfulJobsHistoryLimit: 3, failedJobsHistoryLimit: 1}"),
                        "spec.jobTemplate.spec.template.spec",
                        this::pod);
            default -> object;
        };
    }

    private static Node bySchema(Node value, Mapping schema) {
        if (schema.isEmpty()) {
            return value;
        } else if (value instanceof Sequence list) {
            return Sequence.of(list.items().stream()
                    .map(item -> bySchema(item, schema.mapping("items")))
                    .toList());
        } else if (value instanceof Mapping map) {
            Mapping properties = schema.mapping("properties");
            Mapping.Builder defaults = Mapping.builder();
            properties.forEach((key, property) -> {
                if (property.mapping().has("default")) {
                    defaults.put(key, property.find("default"));
                }
            });
            Mapping.Builder filled = Mapping.builder();
            TreeEdits.fill(map, defaults.build())
                    .forEach((key, field) -> filled.put(
                            key,
                            bySchema(
                                    field,
                                    properties.has(key)
                                            ? properties.mapping(key)
                                            : schema.mapping("additionalProperties"))));
            return filled.build();
        }
        return value;
    }

    private static Mapping limit(Mapping written) {
        Mapping limit = quantities(written, "max", "min", "default", "defaultRequest", "maxLimitRequestRatio");
        if (!limit.text("type").equals("Container")) {
            return limit;
        }
        Mapping most = TreeEdits.fill(limit.mapping("default"), limit.mapping("max"));
        Mapping request = TreeEdits.fill(TreeEdits.fill(limit.mapping("defaultRequest"), most), limit.mapping("min"));
        return limit.with("default", most).with("defaultRequest", request);
    }

    private Mapping networkPolicy(Mapping written) {
        Mapping spec = fill(
                written,
                "",
                written.has("egress")
                        ? "{podSelector: {}, policyTypes: [Ingress, Egress]}"
                        : "{podSelector: {}, policyTypes: [Ingress]}");
        return fill(fill(spec, "ingress[].ports[]", "protocol: TCP"), "egress[].ports[]", "protocol: TCP");
    }

    private Mapping service(Mapping written) {
        Mapping spec = fill(written, "", "{type: ClusterIP, sessionAffinity: None}");
        spec = TreeEdits.edit(
                spec,
                "ports[]",
                port -> fill(
                        port.has("targetPort") ? port : port.with("targetPort", port.find("port")),
                        "",
                        "protocol: TCP"));
        if (spec.text("sessionAffinity").equals("ClientIP")) {
            spec = fill(spec, "sessionAffinityConfig!.clientIP!", "timeoutSeconds: 10800");
        }
        if (spec.text("type").equals("ExternalName")) {
            return spec;
        }
        boolean bare = spec.text("clusterIP").equals("None") && !spec.has("selector");
        spec = fill(
                spec,
                "",
                "{internalTrafficPolicy: Cluster, ipFamilyPolicy: " + (bare ? "RequireDualStack}" : "SingleStack}"));
        spec = spec.text("type").equals("LoadBalancer") ? fill(spec, "", "allocateLoadBalancerNodePorts: true") : spec;
        return spec.text("type").equals("ClusterIP") && !spec.has("externalIPs")
                ? spec
                : fill(spec, "", "externalTrafficPolicy: Cluster");
    }

    private Mapping claim(Mapping claim) {
        return fill(
                quantities(claim.without("status"), "spec.resources.requests", "spec.resources.limits"),
                "spec",
                "volumeMode: Filesystem");
    }

    private Mapping workload(Mapping object, String defaults) {
        return TreeEdits.edit(fill(object, "spec", defaults), "spec.template.spec", this::pod);
    }

    private Mapping rolling(Mapping object, String field, String defaults) {
        return TreeEdits.edit(
                fill(object, "spec." + field + "!", "type: RollingUpdate"),
                "spec." + field,
                strategy -> strategy.text("type").equals("RollingUpdate")
                        ? fill(strategy, "rollingUpdate!", defaults)
                        : strategy);
    }

    private Mapping statefulSet(Mapping object) {
        Mapping set = workload(
                object, "{replicas: 1, revisionHistoryLimit: 10, podManagementPolicy: OrderedReady, serviceName: ''}");
        set = fill(set, "spec.persistentVolumeClaimRetentionPolicy!", "{whenDeleted: Retain, whenScaled: Retain}");
        set = TreeEdits.edit(
                set,
                "spec.volumeClaimTemplates[]",
                template -> claim(template.without("apiVersion").without("kind")));
        return rolling(set, "updateStrategy", "partition: 0");
    }

    private Mapping job(Mapping object) {
        Mapping spec = object.mapping("spec");
        Mapping job = spec.has("parallelism") ? object : fill(object, "spec", "completions: 1");
        job = fill(
                job,
                "spec",
                "podReplacementPolicy: " + (spec.has("podFailurePolicy") ? "Failed" : "TerminatingOrFailed"));
        return workload(
                job,
                "{parallelism: 1, backoffLimit: 6, completionMode: NonIndexed, suspend: false, manualSelector: false}");
    }

    private Mapping pod(Mapping written) {
        Mapping spec = fill(
                written,
                "",
                "{dnsPolicy: ClusterFirst, restartPolicy: Always, schedulerName: default-scheduler, terminationGracePeriodSeconds: 30}");
        if (spec.has("serviceAccount")) {
            spec = TreeEdits.fill(
                    spec.without("serviceAccount"),
                    Mapping.empty().with("serviceAccountName", spec.find("serviceAccount")));
        }
        spec = TreeEdits.edit(
                TreeEdits.edit(spec, "containers[]", this::container), "initContainers[]", this::container);
        for (String volume : List.of("configMap", "secret", "projected", "downwardAPI")) {
            spec = fill(spec, "volumes[]." + volume, "defaultMode: 420");
        }
        spec = fill(spec, "volumes[].hostPath", "type: ''");
        spec = fill(spec, "volumes[].downwardAPI.items[].fieldRef", "apiVersion: v1");
        spec = fill(spec, "volumes[].projected.sources[].downwardAPI.items[].fieldRef", "apiVersion: v1");
        spec = fill(spec, "volumes[].projected.sources[].serviceAccountToken", "expirationSeconds: 3600");
        spec = TreeEdits.edit(spec, "volumes[].ephemeral.volumeClaimTemplate", this::claim);
        return quantities(spec, "volumes[].emptyDir", "overhead", "resources.limits", "resources.requests");
    }

    private Mapping container(Mapping written) {
        String image = written.text("image");
        String name = image.substring(image.lastIndexOf('/') + 1).split("@", 2)[0];
        boolean latest = name.endsWith(":latest") || (!name.contains(":") && !image.contains("@"));
        Mapping container = fill(
                written,
                "",
                "{terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: "
                        + (latest ? "Always}" : "IfNotPresent}"));
        container = fill(container, "ports[]", "protocol: TCP");
        container = fill(container, "env[]", "value: ''");
        container = fill(container, "env[].valueFrom.fieldRef", "apiVersion: v1");
        container = fill(container, "env[].valueFrom.resourceFieldRef", "divisor: '0'");
        for (String probe : List.of("livenessProbe", "readinessProbe", "startupProbe")) {
            container = fill(
                    container,
                    probe,
                    "{timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3}");
            container = fill(container, probe + ".grpc", "service: ''");
        }
        for (String handler : List.of(
                "livenessProbe", "readinessProbe", "startupProbe", "lifecycle.postStart", "lifecycle.preStop")) {
            container = fill(container, handler + ".httpGet", "{path: /, scheme: HTTP}");
        }
        return quantities(container, "resources.limits", "resources.requests");
    }

    private Mapping fill(Mapping object, String path, String yaml) {
        return TreeEdits.edit(
                object,
                path,
                map -> TreeEdits.fill(
                        map,
                        parsed.computeIfAbsent(yaml, text -> Yaml.parse(text).mapping())));
    }

    private static Mapping quantities(Mapping object, String... paths) {
        Mapping result = object;
        for (String path : paths) {
            result = TreeEdits.edit(result, path, map -> values(map, ServerDefaults::shortest));
        }
        return result;
    }

    private static Node shortest(Node written) {
        return Quantity.parse(written instanceof Text text ? text.value() : written.toString())
                .<Node>map(quantity -> {
                    String decimal = DECIMAL.withValue(quantity.value()).toString();
                    String binary = BINARY.withValue(quantity.value()).toString();
                    return Node.of(binary.length() < decimal.length() ? binary : decimal);
                })
                .orElse(written);
    }

    private static Mapping values(Mapping map, UnaryOperator<Node> change) {
        return map.withValues(IntStream.range(0, map.size())
                .mapToObj(i -> change.apply(map.value(i)))
                .toArray(Node[]::new));
    }
}
