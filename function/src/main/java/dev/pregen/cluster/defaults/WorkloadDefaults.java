package dev.pregen.cluster.defaults;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;

/** The defaults of the kinds that make Pods, and of their autoscaler. */
final class WorkloadDefaults {
    private WorkloadDefaults() {}

    static ObjectDraft replicaSet(ObjectDraft set) {
        return withTemplate(set, "replicas: 1");
    }

    static ObjectDraft replicationController(ObjectDraft controller) {
        Node labels = controller.tree().find("spec", "template", "metadata", "labels");
        return replicaSet(controller)
                .edit("metadata", metadata -> metadata.fillWith("labels", labels))
                .edit("spec", spec -> spec.fillWith("selector", labels));
    }

    static ObjectDraft deployment(ObjectDraft deployment) {
        return withTemplate(deployment, "{replicas: 1, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}")
                .edit("spec.strategy!", strategy -> rolling(strategy, "{maxSurge: 25%, maxUnavailable: 25%}"));
    }

    static ObjectDraft daemonSet(ObjectDraft set) {
        return withTemplate(set, "revisionHistoryLimit: 10")
                .edit("spec.updateStrategy!", strategy -> rolling(strategy, "{maxSurge: 0, maxUnavailable: 1}"));
    }

    private static ObjectDraft rolling(ObjectDraft written, String defaults) {
        ObjectDraft strategy = written.fill("type: RollingUpdate");
        return strategy.is("type", "RollingUpdate") ? strategy.fill("rollingUpdate!", defaults) : strategy;
    }

    static ObjectDraft statefulSet(ObjectDraft set) {
        return withTemplate(
                        set,
                        "{replicas: 1, revisionHistoryLimit: 10, podManagementPolicy: OrderedReady, serviceName: ''}")
                .fill("spec.persistentVolumeClaimRetentionPolicy!", "{whenDeleted: Retain, whenScaled: Retain}")
                .edit(
                        "spec.volumeClaimTemplates[]",
                        claim -> claim.fill("{apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Pending}}")
                                .fill("spec", "volumeMode: Filesystem"))
                // Unlike a Deployment, it gets no rollingUpdate when its type is written out.
                .edit(
                        "spec.updateStrategy!",
                        strategy -> strategy.fillIf(!strategy.has("type"), "{type: RollingUpdate, rollingUpdate: {}}")
                                .fill("rollingUpdate", "partition: 0"));
    }

    /** The server also gives a Job a selector and labels that hold its uid, which nobody knows in advance. */
    static ObjectDraft job(ObjectDraft written) {
        Mapping spec = written.tree().mapping("spec");
        Node name = written.tree().find("metadata", "name");
        ObjectDraft job = spec.isTrue("manualSelector")
                ? written
                : written.edit(
                        "spec.template.metadata!.labels!",
                        labels -> labels.fillWith("job-name", name).fillWith("batch.kubernetes.io/job-name", name));
        Node labels = job.tree().find("spec", "template", "metadata", "labels");
        return withTemplate(job, "{completionMode: NonIndexed, suspend: false, manualSelector: false}")
                .edit("metadata", metadata -> metadata.fillWith("labels", labels))
                .edit(
                        "spec",
                        filled -> filled.fillIf(!spec.has("parallelism"), "{parallelism: 1, completions: 1}")
                                .fillIf(spec.has("backoffLimitPerIndex"), "backoffLimit: 2147483647")
                                .fillIf(spec.has("podFailurePolicy"), "podReplacementPolicy: Failed")
                                .fill("{backoffLimit: 6, podReplacementPolicy: TerminatingOrFailed}")
                                .fill("podFailurePolicy.rules[].onPodConditions[]", "status: 'True'"));
    }

    static ObjectDraft cronJob(ObjectDraft job) {
        return job.fill("spec", "{concurrencyPolicy: Allow, suspend: false}")
                .fill("spec", "{successfulJobsHistoryLimit: 3, failedJobsHistoryLimit: 1}")
                .fill("spec.jobTemplate", "metadata: {}")
                .edit("spec.jobTemplate.spec.template", PodDefaults::template);
    }

    private static ObjectDraft withTemplate(ObjectDraft workload, String defaults) {
        return workload.fill("spec", defaults).edit("spec.template", PodDefaults::template);
    }

    static ObjectDraft autoscaler(ObjectDraft autoscaler) {
        if (autoscaler.is("apiVersion", "autoscaling/v1")) {
            return autoscaler.fill("spec", "{minReplicas: 1, targetCPUUtilizationPercentage: 80}");
        }
        return autoscaler.fill("spec", """
                        minReplicas: 1
                        metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]
                        """).fill("spec.behavior.scaleUp!", """
                        stabilizationWindowSeconds: 0
                        selectPolicy: Max
                        policies: [{type: Pods, value: 4, periodSeconds: 15}, {type: Percent, value: 100, periodSeconds: 15}]
                        """).fill("spec.behavior.scaleDown!", """
                        selectPolicy: Max
                        policies: [{type: Percent, value: 100, periodSeconds: 15}]
                        """);
    }
}
