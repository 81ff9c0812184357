package dev.pregen.gitops.flux;

import dev.pregen.formats.Hashes;
import dev.pregen.gitops.helm.ChartValues;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A HelmRelease, and what helm-controller tells Helm. */
public record HelmRelease(Resource resource) {
    private static final int LONGEST_NAME = 53;

    public Mapping spec() {
        return resource.body().mapping("spec");
    }

    public String namespace() {
        return spec().text("targetNamespace").isEmpty() ? resource.namespace() : spec().text("targetNamespace");
    }

    /** Flux shortens a name that is too long for Helm. */
    public String name() {
        String target = spec().text("targetNamespace");
        String name = !spec().text("releaseName").isEmpty()
                ? spec().text("releaseName")
                : target.isEmpty() ? resource.name() : target + "-" + resource.name();
        return name.length() <= LONGEST_NAME
                ? name
                : name.substring(0, 40) + "-" + Hashes.sha256(name).substring(0, 12);
    }

    /**
     * The values of valuesFrom and values.
     *
     * @param unknown is told of each ConfigMap or Secret whose values cannot be had
     */
    public ChartValues values(Optional<Mapping> defaults, StoredValues stored, Consumer<ResourceId> unknown) {
        Mapping values = Mapping.empty();
        List<String> flags = new ArrayList<>();
        for (Node reference : spec().list("valuesFrom")) {
            ResourceId id = StoredValues.idOf(reference, resource);
            String key = reference.mapping().has("valuesKey") ? reference.text("valuesKey") : "values.yaml";
            Optional<StoredValues.Data> data = stored.get(id);
            String text = data.map(found -> found.values().get(key)).orElse(null);
            if (text == null) {
                if (stored.mustExist(reference, resource)
                        || data.filter(found -> found.hidden().contains(key)).isPresent()) {
                    unknown.accept(id);
                }
            } else if (reference.text("targetPath").isEmpty()) {
                values = ChartValues.merged(values, Yaml.parse(text).mapping());
            } else {
                flags.add(flag(reference, text));
            }
        }
        return new ChartValues(defaults, ChartValues.merged(values, spec().mapping("values")), flags);
    }

    private static String flag(Node reference, String value) {
        String path = reference.text("targetPath") + "=";
        if (reference.find("literal").isTrue()) {
            return "--set-literal=" + path + value;
        }
        return value.matches("(?s)'.*'|\".*\"")
                ? "--set-string=" + path + value.replaceAll("^['\"]+|['\"]+$", "")
                : "--set=" + path + value;
    }

    /** An object of the chart with what Flux and Helm add to it. A hook gets none of that. */
    public Resource applied(Resource object) {
        Resource placed = object.namespace().isEmpty() ? object.in(namespace()) : object;
        if (!object.annotation("helm.sh/hook").isEmpty()) {
            return placed;
        }
        Mapping body = Metadata.plus(
                FluxKinds.marked(object.body(), resource),
                "labels",
                Mapping.empty().with("app.kubernetes.io/managed-by", "Helm"));
        return placed.with(Metadata.plus(
                body,
                "annotations",
                Mapping.empty()
                        .with("meta.helm.sh/release-name", name())
                        .with("meta.helm.sh/release-namespace", namespace())));
    }
}
