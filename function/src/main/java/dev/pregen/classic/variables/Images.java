package dev.pregen.classic.variables;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.ImageReference;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.List;
import java.util.Optional;

/** The built-in variable {@code images}: the images of a Pod or a Pod controller, by list and container name. */
final class Images {

    private Images() {}

    static Optional<Node> of(Resource trigger) {
        String pointer = switch (trigger.kind()) {
            case "Pod" -> "spec";
            case "DaemonSet", "Deployment", "Job", "ReplicaSet", "ReplicationController", "StatefulSet" ->
                "spec/template/spec";
            case "CronJob" -> "spec/jobTemplate/spec/template/spec";
            default -> "";
        };
        Node pod = trigger.body().find(pointer.split("/", -1));
        Mapping images = Mapping.empty();
        for (String list : List.of("containers", "ephemeralContainers", "initContainers")) {
            List<Node> containers = pod.list(list);
            for (int i = 0; i < containers.size(); i++) {
                if (containers.get(i).find("image") instanceof Text image
                        && !image.value().isBlank()) {
                    Mapping parts = describe(image, "/" + pointer + "/" + list + "/" + i + "/image");
                    images = images.with(
                            list, images.mapping(list).with(containers.get(i).text("name"), parts));
                }
            }
        }
        return images.isEmpty() ? Optional.empty() : Optional.of(images);
    }

    private static Mapping describe(Text written, String pointer) {
        ImageReference image = ImageReference.parse(written.value())
                .map(ImageReference::withDefaults)
                .orElseThrow(() -> new Problem(
                        PolicyCode.EVALUATION_FAILED,
                        written.at(),
                        "invalid image " + Sensitive.mark(written),
                        "write it as [registry/]path[:tag][@digest], in lower case"));
        Mapping parts = Mapping.builder()
                .put("registry", image.registry())
                .put("name", image.path().substring(image.path().lastIndexOf('/') + 1))
                .put("path", image.path())
                .put("tag", image.tag())
                .put("digest", image.digest())
                .put("reference", image.reference())
                .put("referenceWithTag", image.registry() + "/" + image.path() + ":" + image.tag())
                .put("jsonPointer", pointer)
                .build();
        return parts.without(key -> parts.text(key).isEmpty());
    }
}
