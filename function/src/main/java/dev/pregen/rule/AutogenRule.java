package dev.pregen.rule;

import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.function.Supplier;

/**
 * Kyverno's copy of a rule for Pods, for the controllers that have a Pod template. Kyverno makes it by replacing text,
 * which breaks many a rule, so a failure that the rule would not have on the Pod itself is blamed on the copy.
 *
 * @param kinds those that the copy is for
 * @param copy asked for only when such a controller is met
 * @param off how to turn autogen off
 */
public record AutogenRule(MutateRule original, List<String> kinds, Supplier<MutateRule> copy, String off)
        implements MutateRule {
    public static final String CRON_JOB = "CronJob";

    /** The other controllers, whose template lies directly under {@code spec}. */
    public static final List<String> CONTROLLERS =
            List.of("DaemonSet", "Deployment", "StatefulSet", "ReplicaSet", "ReplicationController", "Job");

    /** The path of a Pod's template. */
    public static String template(boolean cronJob) {
        return cronJob ? "spec.jobTemplate.spec.template" : "spec.template";
    }

    /** The group of a controller. */
    public static String groupOf(String kind) {
        return kind.endsWith("Job") ? "batch" : kind.equals("ReplicationController") ? "" : "apps";
    }

    @Override
    public String id() {
        return original.id();
    }

    @Override
    public Position at() {
        return original.at();
    }

    @Override
    public boolean watches(String apiVersion, GroupKind type) {
        return kinds.contains(type.kind()) && copy.get().watches(apiVersion, type);
    }

    @Override
    public Mapping apply(MutateRequest request) {
        try {
            return copy.get().apply(request);
        } catch (Problem failure) {
            Mapping pod = podOf(request.object());
            Trigger ofPod = request.current().with(Resource.of(pod).seenAs(pod));
            // If the rule is at fault, this throws, and points at the text as it was written.
            original.apply(request.asTrial(ofPod, ofPod));
            String kind = request.current().resource().kind();
            throw new Problem(
                    failure.first().code(),
                    at(),
                    "it is for Pods, and Kyverno's autogen breaks it: "
                            + failure.first().message(),
                    "add a rule that matches the " + kind + " itself, and " + off);
        }
    }

    private static Mapping podOf(Mapping controller) {
        Mapping template = controller.mapping(
                template(controller.text("kind").equals(CRON_JOB)).split("\\.", -1));
        Mapping identity = controller
                .mapping("metadata")
                .without(key -> !List.of("name", "generateName", "namespace").contains(key));
        return template.with("apiVersion", "v1")
                .with("kind", "Pod")
                .with(
                        "metadata",
                        template.mapping("metadata").toBuilder()
                                .putAll(identity)
                                .build());
    }
}
