package dev.pregen.cluster.defaults;

import dev.pregen.yaml.Node;
import java.util.List;

/** The defaults of a Pod, and of the template of one. */
final class PodDefaults {
    private static final List<String> PROBES = List.of("livenessProbe", "readinessProbe", "startupProbe");

    private PodDefaults() {}

    /** A Pod gets a few defaults that a template does not. */
    static ObjectDraft pod(ObjectDraft pod) {
        return pod.edit("spec", written -> {
            boolean hostNetwork = written.tree().isTrue("hostNetwork");
            ObjectDraft spec = written.fillIf(!written.has("serviceAccount"), "serviceAccountName: default")
                    .fill("enableServiceLinks: true");
            for (String containers : List.of("containers[]", "initContainers[]")) {
                spec = spec.edit(
                                containers + ".resources",
                                resources -> resources.fillMap(
                                        "requests", resources.tree().mapping("limits")))
                        .edit(
                                containers + ".ports[]",
                                port -> hostNetwork
                                        ? port.fillWith("hostPort", port.tree().find("containerPort"))
                                        : port);
            }
            return spec(spec);
        });
    }

    static ObjectDraft template(ObjectDraft template) {
        return template.fill("metadata: {}").edit("spec", PodDefaults::spec);
    }

    private static ObjectDraft spec(ObjectDraft spec) {
        // serviceAccount is the older name of serviceAccountName, and the server keeps the two equal.
        Node account = spec.tree().find(spec.has("serviceAccountName") ? "serviceAccountName" : "serviceAccount");
        return spec.without("serviceAccount")
                .fillWith("serviceAccountName", account)
                .fillWith("serviceAccount", account)
                .fill("{dnsPolicy: ClusterFirst, restartPolicy: Always, schedulerName: default-scheduler}")
                .fill("{securityContext: {}, terminationGracePeriodSeconds: 30}")
                .edit("containers[]", PodDefaults::container)
                .edit("initContainers[]", PodDefaults::container)
                .edit("volumes[]", PodDefaults::volume);
    }

    private static ObjectDraft container(ObjectDraft written) {
        ObjectDraft container = written.fillWith("imagePullPolicy", pullPolicy(written, "image"))
                .fill("{resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}")
                .fill("ports[]", "protocol: TCP")
                .edit("env[]", variable -> variable.has("value") ? variable : variable.without("value"))
                .edit("env[].valueFrom", PodDefaults::fieldReference)
                .fill("env[].valueFrom.fileKeyRef", "optional: false")
                .edit("lifecycle.postStart", PodDefaults::handler)
                .edit("lifecycle.preStop", PodDefaults::handler);
        for (String probe : PROBES) {
            container = container
                    .fill(probe, "{timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3}")
                    .edit(probe, PodDefaults::handler);
        }
        return container;
    }

    private static Node pullPolicy(ObjectDraft holder, String field) {
        String image = holder.tree().text(field);
        String name = image.substring(image.lastIndexOf('/') + 1).split("@", 2)[0];
        boolean untagged = !image.isEmpty() && !name.contains(":") && !image.contains("@");
        return Node.of(untagged || name.endsWith(":latest") ? "Always" : "IfNotPresent");
    }

    private static ObjectDraft handler(ObjectDraft handler) {
        return handler.fill("httpGet", "{path: /, scheme: HTTP}").fill("grpc", "service: ''");
    }

    private static ObjectDraft fieldReference(ObjectDraft source) {
        return source.fill("fieldRef", "apiVersion: v1").fill("resourceFieldRef", "divisor: '0'");
    }

    private static ObjectDraft volume(ObjectDraft written) {
        ObjectDraft volume = written.fillIf(written.tree().keys().equals(List.of("name")), "emptyDir: {}");
        for (String source : List.of("configMap", "secret", "projected", "downwardAPI")) {
            volume = volume.fill(source, "defaultMode: 420");
        }
        return StorageDefaults.source(volume)
                .edit("downwardAPI.items[]", PodDefaults::fieldReference)
                .edit("projected.sources[].downwardAPI.items[]", PodDefaults::fieldReference)
                .fill("projected.sources[].serviceAccountToken", "expirationSeconds: 3600")
                .edit("ephemeral.volumeClaimTemplate", StorageDefaults::claim);
    }
}
