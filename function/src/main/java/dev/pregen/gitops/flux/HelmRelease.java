package dev.pregen.gitops.flux;

import dev.pregen.formats.Hashes;
import dev.pregen.gitops.helm.ChartValues;
import dev.pregen.gitops.helm.HelmHooks;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
     * @param lacking is told of each part that cannot be had
     */
    public ChartValues values(Optional<Mapping> defaults, StoredValues stored, Consumer<String> lacking) {
        List<Mapping> layers = new ArrayList<>();
        List<String> flags = new ArrayList<>();
        Map<String, Integer> paths = new LinkedHashMap<>();
        for (Node reference : spec().list("valuesFrom")) {
            ResourceId id = StoredValues.idOf(reference, resource);
            String key = reference.mapping().has("valuesKey") ? reference.text("valuesKey") : "values.yaml";
            Optional<StoredValues.Data> data = stored.get(id);
            String text = data.map(found -> found.values().get(key)).orElse(null);
            if (text == null) {
                if (stored.mustExist(reference, resource)
                        || data.filter(found -> found.hidden().contains(key)).isPresent()) {
                    lacking.accept("the values in " + id);
                }
            } else if (reference.text("targetPath").isEmpty()) {
                layers.add(Yaml.parse(new Source(key + " of " + id, text)).mapping());
            } else {
                flags.add(flag(reference, text));
                paths.put(reference.text("targetPath"), layers.size());
            }
        }
        layers.add(spec().mapping("values"));
        // Which of the two Flux takes depends on how deep the path is, and on what came before.
        paths.forEach((path, earlier) -> {
            if (layers.stream().skip(earlier).anyMatch(later -> later.isSet(path.split("\\.", -1)))) {
                lacking.accept("knowing which value of " + path + " wins, since a targetPath sets it too");
            }
        });
        return new ChartValues(
                defaults, layers.stream().reduce(ChartValues::merged).orElseThrow(), flags);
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

    /** Whether Flux's post-renderers get an object, the one that adds its labels included. */
    public boolean renders(Resource object) {
        return !HelmHooks.isHook(object) || !spec().text("postRenderStrategy").equals("nohooks");
    }

    /** An object of the chart with what Flux and Helm add to it. Helm adds nothing to a hook. */
    public Resource applied(Resource object) {
        Mapping body = renders(object) ? FluxKinds.marked(object.body(), resource) : object.body();
        if (!HelmHooks.isHook(object)) {
            body = Metadata.plus(body, "labels", Mapping.of("app.kubernetes.io/managed-by", "Helm"));
            body = Metadata.plus(
                    body,
                    "annotations",
                    Mapping.of("meta.helm.sh/release-name", name())
                            .with("meta.helm.sh/release-namespace", namespace()));
        }
        return (object.namespace().isEmpty() ? object.in(namespace()) : object).with(body);
    }
}
