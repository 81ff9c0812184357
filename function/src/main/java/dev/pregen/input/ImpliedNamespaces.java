package dev.pregen.input;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Unknown;
import dev.pregen.gitops.argocd.Application;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Marks;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Gaps;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The Namespaces that have no manifest, and that Argo CD or Flux's helm-controller creates for one of the resources. */
public final class ImpliedNamespaces {
    /** Every cluster has these before anything is applied. */
    private static final Set<String> STOCK = Set.of("default", "kube-system", "kube-public", "kube-node-lease");

    private final Inputs inputs;
    private final RunLog log;
    private final boolean on;
    private final Set<String> declared = new HashSet<>();
    private final SortedMap<String, Creation> creations = new TreeMap<>();

    /** The Applications that put labels or annotations on a Namespace that has a manifest, by its name. */
    private final Map<String, List<Resource>> managers = new HashMap<>();

    private final List<Resource> applicationSets = new ArrayList<>();
    private final SortedMap<String, Resource> triggers = new TreeMap<>();

    /** @param metadata the Namespace's, as its creators give it */
    private record Creation(Resource creator, Mapping metadata, Position at) {}

    ImpliedNamespaces(Inputs inputs, RunLog log) {
        this.inputs = inputs;
        this.log = log;
        this.on = inputs.options().isOn(Option.IMPLIED_NAMESPACES);
        Optional<List<Resource>> followed = inputs.followed().applications();
        List<Resource> creators = new ArrayList<>(followed.orElse(List.of()));
        for (Resource resource : inputs.resources()) {
            GroupKind type = resource.type();
            if ((followed.isEmpty() && ArgoKinds.applies(type)) || type.equals(FluxKinds.HELM_RELEASE)) {
                creators.add(resource);
            }
        }
        if (!creators.isEmpty() || inputs.destination().isPresent()) {
            find(creators);
        }
    }

    private void find(List<Resource> creators) {
        for (List<Resource> role : List.of(inputs.resources(), inputs.context())) {
            for (Resource resource : role) {
                if (resource.isNamespace() && Marks.of(resource.body()).isEmpty()) {
                    declared.add(resource.name());
                }
            }
        }
        Optional<Inputs.Destination> destination = inputs.destination();
        if (destination.isPresent()) {
            String name = destination.get().namespace();
            if (!name.isEmpty() && declared.add(name) && on) {
                Mapping metadata = Mapping.builder()
                        .put(
                                "labels",
                                destination.get().labels().orElseGet(() -> unknown(name, "labels", "namespaceLabels")))
                        .put(
                                "annotations",
                                destination
                                        .get()
                                        .annotations()
                                        .orElseGet(() -> unknown(name, "annotations", "namespaceAnnotations")))
                        .build();
                triggers.put(name, namespace(name, metadata, Position.NONE));
            }
        }
        creators.sort(Comparator.comparing(Resource::id));
        for (Resource creator : creators) {
            if (Marks.of(creator.body()).isEmpty()
                    && (!creator.isLocalConfig()
                            || inputs.followed().applierOf(creator).isPresent())) {
                read(creator);
            }
        }
        if (on) {
            creations.forEach((name, made) -> triggers.put(name, namespace(name, made.metadata(), made.at())));
        }
    }

    private static Mapping unknown(String destination, String field, String parameter) {
        return Mapping.empty()
                .withGaps(Gaps.ofAnyKey(new Unknown(
                        PolicyCode.NEEDS_CLUSTER,
                        "the rule needs the " + field + " of Namespace " + destination
                                + ", which Argo CD does not pass to a plugin",
                        "give them in the parameter " + parameter + ", as a map, which may be empty")));
    }

    private void read(Resource creator) {
        Node spec = creator.body().find("spec");
        if (creator.type().equals(FluxKinds.HELM_RELEASE)) {
            // Without a targetNamespace it is the release's own, which must exist for the release to.
            // With a kubeConfig it is in another cluster.
            if (spec.find("install", "createNamespace").equals(Node.of(true))
                    && !FluxKinds.isForAnotherCluster(creator)) {
                // Helm labels a Namespace that it creates.
                Node name = spec.find("targetNamespace");
                add(
                        creator,
                        name,
                        Mapping.empty().with("labels", Mapping.empty().with("name", name)));
            }
        } else if (creator.type().equals(ArgoKinds.APPLICATION) && Application.createsNamespace(spec)) {
            add(creator, spec.find("destination", "namespace"), spec.mapping("syncPolicy", "managedNamespaceMetadata"));
        } else if (creator.type().equals(ArgoKinds.APPLICATION_SET)) {
            Node template = spec.find("template", "spec");
            if (Application.createsNamespace(template)
                    && isUndeclared(template.text("destination", "namespace"))
                    && !Application.usesPregen(template)) {
                applicationSets.add(creator);
            }
        }
    }

    /** Whether every cluster has a Namespace, or one of the resources creates it. */
    public boolean covers(String name) {
        return STOCK.contains(name) || creations.containsKey(name);
    }

    private boolean isUndeclared(String name) {
        return !name.isEmpty() && !declared.contains(name) && !STOCK.contains(name);
    }

    private void add(Resource creator, Node name, Mapping metadata) {
        if (!isUndeclared(name.text())) {
            if (creator.type().equals(ArgoKinds.APPLICATION)
                    && !metadata.isEmpty()
                    && inputs.followed().any()) {
                managers.computeIfAbsent(name.text(), key -> new ArrayList<>()).add(creator);
            }
            return;
        }
        Creation first = creations.getOrDefault(name.text(), new Creation(creator, Mapping.empty(), name.at()));
        Mapping merged = first.metadata();
        for (String field : List.of("labels", "annotations")) {
            Mapping earlier = merged.mapping(field);
            Mapping own = metadata.mapping(field);
            for (String key : own.keys()) {
                if (on && earlier.has(key) && !earlier.find(key).equals(own.find(key))) {
                    log.add(Diagnostic.of(
                            InputCode.CONFLICTING_INPUTS,
                            own.find(key).at(),
                            "two Applications give Namespace " + name.text() + " different values for " + key
                                    + "; the other is at " + earlier.find(key).at(),
                            "make them agree, or write a manifest for the Namespace"));
                }
            }
            merged = merged.with(field, earlier.toBuilder().putAll(own).build());
        }
        creations.put(name.text(), new Creation(first.creator(), merged, first.at()));
    }

    private static Resource namespace(String name, Mapping metadata, Position at) {
        Mapping.Builder fields = Mapping.builder().put("name", name);
        for (String field : List.of("labels", "annotations")) {
            if (!metadata.mapping(field).isEmpty()
                    || !metadata.mapping(field).gaps().isEmpty()) {
                fields.put(field, metadata.mapping(field));
            }
        }
        return Resource.of(Mapping.builder()
                .put("apiVersion", "v1")
                .put("kind", "Namespace")
                .put("metadata", fields.build(at))
                .build(at));
    }

    /** A Namespace gets an Application's managedNamespaceMetadata too, unless that Application has its manifest. */
    Resource completed(Resource resource) {
        List<Resource> own = resource.isNamespace() ? managers.get(resource.name()) : null;
        if (own == null) {
            return resource;
        }
        Optional<ResourceId> applier = inputs.followed().applierOf(resource).map(Resource::id);
        Mapping seen = resource.seen();
        for (Resource manager : own) {
            for (String field :
                    applier.equals(Optional.of(manager.id())) ? List.<String>of() : List.of("labels", "annotations")) {
                seen = Metadata.plus(
                        seen, field, manager.body().mapping("spec", "syncPolicy", "managedNamespaceMetadata", field));
            }
        }
        return resource.seenAs(seen);
    }

    /** The input resources, and with the option on also these Namespaces. */
    List<Resource> withResources() {
        if (triggers.isEmpty()) {
            return inputs.resources();
        }
        List<Resource> all = new ArrayList<>(inputs.resources());
        all.addAll(triggers.values());
        return all;
    }

    /** Whether a trigger is one of these Namespaces, and so not written by hand. */
    boolean contains(Resource trigger) {
        return trigger.isNamespace() && triggers.containsKey(trigger.name());
    }

    /** The policies, and after them the one that writes the Namespaces, if there are any. */
    public List<Policy> withWriter(List<Policy> policies) {
        if (!on || creations.isEmpty()) {
            return policies;
        }
        SortedMap<String, Resource> written = new TreeMap<>(triggers);
        written.keySet().retainAll(creations.keySet());
        List<Policy> all = new ArrayList<>(policies);
        all.add(new NamespaceRule(written).policy());
        return all;
    }

    /** The Namespaces that rules do not see, since the option is off, each with the resource that creates it. */
    public Map<Resource, Resource> unseen() {
        Map<Resource, Resource> unseen = new LinkedHashMap<>();
        if (!on) {
            creations.forEach((name, made) -> unseen.put(namespace(name, Mapping.empty(), made.at()), made.creator()));
        }
        return unseen;
    }

    /** Those that create Namespaces, in a run that does not follow them. */
    public List<Resource> applicationSets() {
        return applicationSets;
    }
}
