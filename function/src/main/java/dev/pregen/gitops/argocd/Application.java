package dev.pregen.gitops.argocd;

import dev.pregen.krm.Kinds;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Names;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.tree.Manifests;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An Argo CD Application.
 *
 * @param system the namespace of the Argo CD that it is for
 */
public record Application(Resource resource, String system) {
    private static final Kinds STOCK = Kinds.of(List.of());

    public Mapping spec() {
        return resource.body().mapping("spec");
    }

    /** That of its destination, or "". */
    public String namespace() {
        return spec().text("destination", "namespace");
    }

    /** Its name in marks and variables. */
    String instance() {
        return resource.namespace().equals(system) ? resource.name() : resource.namespace() + "_" + resource.name();
    }

    /** A hydrator applies a copy of what its dry source gives. */
    public List<ApplicationSource> sources() {
        List<Node> written = spec().isSet("sourceHydrator")
                ? List.of(spec().find("sourceHydrator", "drySource"))
                : spec().list("sources").isEmpty() ? List.of(spec().find("source")) : spec().list("sources");
        return written.stream()
                .map(source -> new ApplicationSource(source.mapping(), this))
                .toList();
    }

    /** The sources that give objects, and not just files of values. */
    public List<ApplicationSource> applying() {
        return sources().stream()
                .filter(source ->
                        !source.path().value().isEmpty() || !source.chart().isEmpty())
                .toList();
    }

    /** Why Argo CD would sync nothing of it. */
    public Optional<String> fault() {
        Mapping destination = spec().mapping("destination");
        if (!Names.isDnsSubdomain(resource.name())) {
            return Optional.of("has a name that an API server refuses");
        } else if (destination.text("name").isEmpty()
                == destination.text("server").isEmpty()) {
            return Optional.of("must have exactly one of destination.name and destination.server");
        }
        return sources().stream().anyMatch(source -> source.url().isEmpty())
                        || applying().isEmpty()
                ? Optional.of("has no source with a repoURL, and a path or a chart")
                : Optional.empty();
    }

    /** Whether it asks for its Namespace and has no source yet, so that no more than that Namespace is meant. */
    public boolean isOnlyNamespace() {
        return createsNamespace(spec())
                && sources().stream().allMatch(source -> source.spec().isEmpty());
    }

    public static boolean createsNamespace(Node spec) {
        return spec.texts("syncPolicy", "syncOptions").contains("CreateNamespace=true");
    }

    /** Whether pregen's own plugin renders it, and so generates for it. */
    public static boolean usesPregen(Node spec) {
        return Stream.concat(Stream.of(spec.find("source")), spec.list("sources").stream())
                .anyMatch(source -> source.text("plugin", "name").startsWith("pregen"));
    }

    /**
     * The objects of its sources as it applies them: in its namespace if they name none, with its mark, and only the last
     * of those with one id.
     *
     * @param settings the data of Argo CD's ConfigMap
     */
    public Manifests applied(Manifests built, Mapping settings) {
        Manifests placed = built.map(this::placed);
        Map<ResourceId, Resource> last = new HashMap<>();
        placed.only(object -> !ArgoKinds.isSkipped(object))
                .resources()
                .forEach(object -> last.put(object.id(), object));
        return placed.only(object ->
                        object.name().isEmpty() || ArgoKinds.isSkipped(object) || object.equals(last.get(object.id())))
                .map(object -> tracked(object, settings));
    }

    private Resource placed(Resource object) {
        return STOCK.scope(object.type()) == Kinds.Scope.CLUSTER
                ? object.in("")
                : object.namespace().isEmpty() ? object.in(namespace()) : object;
    }

    private Resource tracked(Resource object, Mapping settings) {
        String method = settings.text("application.resourceTrackingMethod");
        String label = settings.text("application.instanceLabelKey");
        Mapping body = object.body();
        if (object.kind().equals("CustomResourceDefinition")) {
            return object;
        }
        if (!method.equals("label")) {
            String id = instance() + ":" + object.type().group() + "/" + object.kind() + ":"
                    + (object.namespace().isEmpty() ? namespace() : object.namespace()) + "/" + object.name();
            body = Metadata.plus(body, "annotations", Mapping.of(ArgoKinds.TRACKING_ID, id));
        }
        if (method.endsWith("label")) {
            body = Metadata.plus(
                    body, "labels", Mapping.of(label.isEmpty() ? "app.kubernetes.io/instance" : label, instance()));
        }
        return Resource.of(body).in(object.namespace());
    }

    /** Equal for two that apply the same objects. */
    public List<Object> effect() {
        return List.of(
                sources().stream().map(ApplicationSource::spec).toList(),
                spec().find("destination"),
                createsNamespace(spec()),
                spec().find("syncPolicy", "managedNamespaceMetadata"));
    }
}
