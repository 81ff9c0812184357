package dev.pregen.rule;

import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.List;

/**
 * A rule for Pods, which Kyverno also applies to the Pod template of a controller. pregen does not, so this reports a
 * controller whose Pods the rule would change.
 *
 * @param controllers the kinds that Kyverno copies the rule for
 */
public record AutogenRule(MutateRule rule, List<String> controllers) implements MutateRule {
    public static final List<String> CONTROLLERS =
            List.of("DaemonSet", "Deployment", "StatefulSet", "ReplicaSet", "ReplicationController", "Job", "CronJob");

    @Override
    public String id() {
        return rule.id();
    }

    @Override
    public Position at() {
        return rule.at();
    }

    @Override
    public boolean watches(String apiVersion, GroupKind type) {
        return rule.watches(apiVersion, type) || (controllers.contains(type.kind()) && Kinds.isBuiltIn(type));
    }

    @Override
    public Mapping apply(MutateRequest request) {
        Trigger current = request.current();
        Resource resource = current.resource();
        if (rule.watches(resource.apiVersion(), resource.type())) {
            return rule.apply(request);
        }
        Mapping pod = podOf(request.object());
        Trigger ofPod = current.with(Resource.of(pod).seenAs(pod));
        if (!rule.apply(request.asTrial(ofPod, ofPod)).equals(pod)) {
            throw new Problem(
                    MutationCode.MUTATE_NOT_RUN,
                    at(),
                    "it is for Pods, and only a live Kyverno extends it to a " + resource.kind() + " (autogen)",
                    "add a rule that matches the " + resource.kind() + " itself, and turn autogen off");
        }
        return request.object();
    }

    private static Mapping podOf(Mapping controller) {
        Mapping owner =
                controller.text("kind").equals("CronJob") ? controller.mapping("spec", "jobTemplate") : controller;
        Mapping template = owner.mapping("spec", "template");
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
