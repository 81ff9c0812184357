package dev.pregen.gitops.flux;

import dev.pregen.gitops.kustomize.KustomizeFields;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Wildcard;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A Flux Kustomization, and the kustomization that it has kustomize build. */
public record FluxKustomization(Resource resource) {
    /** The fields that replace one of the folder's kustomization, with their names there. */
    private static final Map<String, String> REPLACING = Map.of(
            "targetNamespace", "namespace",
            "namePrefix", "namePrefix",
            "nameSuffix", "nameSuffix",
            "buildMetadata", "buildMetadata");

    private static final Set<String> ADDING = Set.of(
            "patches", "patchesStrategicMerge", "patchesJson6902", "components", "ignoreMissingComponents", "images");

    public Mapping spec() {
        return resource.body().mapping("spec");
    }

    public ResourceId source() {
        return FluxKinds.source(spec().find("sourceRef"), resource);
    }

    /** With the position of the object if it names none. */
    public Text path() {
        Node path = spec().find("path");
        return new Text(
                String.join("/", Wildcard.names(path.text())), path instanceof Text ? path.at() : resource.at());
    }

    /** The fields that change what kustomize builds. */
    public Mapping edits() {
        return spec().without(field -> !REPLACING.containsKey(field) && !ADDING.contains(field));
    }

    /** Equal for two that apply the same objects. */
    public List<Object> effect() {
        return List.of(
                source(),
                path().value(),
                edits(),
                spec().find("postBuild"),
                spec().find("commonMetadata"),
                spec().find("kubeConfig"));
    }

    /**
     * The folder's own kustomization, or the one that Flux makes for a folder without one, with this object's edits.
     *
     * @param taken which of the files and folders that Flux finds are to be listed
     * @throws YamlException if the folder's own cannot be read
     */
    public Mapping kustomization(UserPath folder, Set<Path> outs, Predicate<UserPath> taken) {
        boolean output = outs.stream().anyMatch(folder.real()::startsWith);
        Optional<UserPath> file = output ? Optional.empty() : KustomizeFields.fileIn(folder);
        Mapping own = file.isPresent()
                ? Yaml.parse(file.get().source()).mapping()
                : Mapping.empty()
                        .with(
                                "resources",
                                Sequence.of(
                                        output
                                                ? List.of()
                                                : scan(folder, "./", outs, taken)
                                                        .toList()));
        if (file.isPresent() && KustomizeFields.entries(own, "resources").isEmpty()) {
            // Flux does this so that kustomize does not refuse an empty kustomization.
            own = KustomizeFields.with(own, "buildMetadata", Sequence.ofTexts(List.of("originAnnotations")));
        }
        for (Map.Entry<String, String> field : REPLACING.entrySet()) {
            Node value = spec().find(field.getKey());
            if (!value.text().isEmpty() || !value.list().isEmpty()) {
                own = KustomizeFields.with(own, field.getValue(), value);
            }
        }
        boolean ignoring = spec().find("ignoreMissingComponents").isTrue();
        List<Node> components = spec().list("components").stream()
                .filter(component -> !ignoring
                        || !(component instanceof Text path)
                        || folder.lexical(path).isFolder())
                .toList();
        own = KustomizeFields.plus(own, "patches", FluxKinds.patches(spec().list("patches")));
        // Only v1beta2 has these two, and it writes their patches as objects.
        own = KustomizeFields.plus(
                own,
                "patchesStrategicMerge",
                spec().list("patchesStrategicMerge").stream()
                        .<Node>map(patch -> Node.of(Yaml.write(patch)))
                        .toList());
        own = KustomizeFields.plus(
                own,
                "patchesJson6902",
                FluxKinds.patches(spec().list("patchesJson6902").stream()
                        .<Node>map(patch -> patch.mapping().with("patch", Json.write(patch.find("patch"))))
                        .toList()));
        return withImages(KustomizeFields.plus(own, "components", components));
    }

    /** Flux takes hidden folders too, and no JSON. */
    private Stream<Node> scan(UserPath folder, String prefix, Set<Path> outs, Predicate<UserPath> taken) {
        return folder.children().stream()
                .filter(child -> child.isFolder() || child.fileName().matches("(?s).*\\.ya?ml"))
                .filter(taken)
                .flatMap(child -> child.isFile() || outs.contains(child.real()) || child.has(FileNames.KUSTOMIZATION)
                        ? Stream.of(new Text(prefix + child.fileName(), path().at()))
                        : scan(child, prefix + child.fileName() + "/", outs, taken));
    }

    private Mapping withImages(Mapping kustomization) {
        List<Node> images = KustomizeFields.entries(kustomization, "images");
        for (Node image : spec().list("images")) {
            int index = images.stream().map(own -> own.text("name")).toList().indexOf(image.text("name"));
            if (index < 0) {
                images.add(image);
            } else {
                boolean version = !(image.text("newTag") + image.text("digest")).isEmpty();
                Mapping own = images.get(index)
                        .mapping()
                        .without(field -> version && (field.equals("newTag") || field.equals("digest")));
                images.set(index, own.toBuilder().putAll(image.mapping()).build());
            }
        }
        return images.isEmpty() ? kustomization : KustomizeFields.with(kustomization, "images", Sequence.of(images));
    }
}
