package dev.pregen.cluster;

import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import dev.pregen.secrets.CloneSource;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.yaml.Mapping;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The inputs, indexed to answer the reads that a policy would send to an API server. Each index is built once. */
public final class OfflineCluster {
    private final Kinds kinds;
    private final ServerDefaults defaults;
    private final TestMocks mocks;
    private final List<Resource> resources;
    private final Map<ResourceId, Resource> byId = new HashMap<>();
    private final NavigableMap<ResourceId, SecretWrapper> wrappers = new TreeMap<>();
    private final Map<GroupKind, Map<String, LabelIndex<Resource>>> byType = new HashMap<>();
    private final Map<String, Listing> listings = new HashMap<>();
    private final Map<GroupKind, List<ResourceId>> unfilledIds = new HashMap<>();
    private @Nullable Map<String, LabelIndex<SecretWrapper>> wrappersByNamespace;
    private @Nullable Set<String> inhabited;

    /**
     * Of two resources with one id the first counts. They must be {@linkplain Kinds#place placed}, and have their
     * defaults only if they were {@linkplain ServerDefaults#admit admitted}.
     */
    public OfflineCluster(Kinds kinds, ServerDefaults defaults, TestMocks mocks, List<Resource> resources) {
        this.kinds = kinds;
        this.defaults = defaults;
        this.mocks = mocks;
        List<Resource> distinct = new ArrayList<>();
        for (Resource resource : resources) {
            if (byId.putIfAbsent(resource.id(), resource) == null) {
                distinct.add(resource);
            }
        }
        this.resources = Collections.unmodifiableList(distinct);
        for (Resource resource : distinct) {
            answerToPreviousNames(resource);
            SecretWrapper.of(resource).ifPresent(wrapper -> wrappers.putIfAbsent(wrapper.secret(), wrapper));
        }
    }

    /** kustomize applies namePrefix and namespace before a transformer runs, while the policy has the old names. */
    private void answerToPreviousNames(Resource resource) {
        String previous = resource.annotation(HostKeys.PREVIOUS_NAMES);
        if (previous.isEmpty()) {
            return;
        }
        String[] names = previous.split(",", -1);
        String[] namespaces = resource.annotation(HostKeys.PREVIOUS_NAMESPACES).split(",", -1);
        for (int i = 0; i < names.length; i++) {
            byId.putIfAbsent(new ResourceId(resource.type(), resource.namespace(), names[i]), resource);
            if (i < namespaces.length && !resource.namespace().isEmpty()) {
                byId.putIfAbsent(new ResourceId(resource.type(), namespaces[i], names[i]), resource);
            }
        }
    }

    public Kinds kinds() {
        return kinds;
    }

    public ServerDefaults defaults() {
        return defaults;
    }

    public CrdSchemas crds() {
        return defaults.crds();
    }

    public Unfilled unfilled() {
        return defaults.unfilled();
    }

    /** Whether some input is in a namespace. The Namespace itself does not count. */
    boolean holdsAnyIn(String namespace) {
        if (inhabited == null) {
            inhabited = resources.stream().map(Resource::namespace).collect(Collectors.toSet());
        }
        return inhabited.contains(namespace);
    }

    /** The ids of a kind's objects that have a placeholder in their namespace or name. */
    List<ResourceId> unfilledIds(GroupKind type) {
        return unfilledIds.computeIfAbsent(
                type,
                key -> list(type, "", Selector.EVERYTHING).resources().stream()
                        .map(Resource::id)
                        .filter(id ->
                                unfilled().isIn(id.namespace()) || unfilled().isIn(id.name()))
                        .toList());
    }

    TestMocks mocks() {
        return mocks;
    }

    /** A cluster in which each of these stands in for the resource with its id. */
    public OfflineCluster with(List<Resource> replacements) {
        Map<ResourceId, Resource> replaced = new HashMap<>();
        replacements.forEach(resource -> replaced.put(resource.id(), resource));
        return new OfflineCluster(
                kinds,
                defaults,
                mocks,
                resources.stream()
                        .map(resource -> replaced.getOrDefault(resource.id(), resource))
                        .toList());
    }

    public List<Resource> resources() {
        return resources;
    }

    /** The object with an id. For a cluster-scoped kind the namespace does not count. */
    public Optional<Resource> get(ResourceId id) {
        Resource found = byId.get(id);
        if (found == null && kinds.scope(id.type()) == Kinds.Scope.CLUSTER) {
            found = byId.get(new ResourceId(id.type(), "", id.name()));
        }
        return Optional.ofNullable(found);
    }

    /** Nothing for "", which is both the namespace of a cluster-scoped object and the name of one with a generateName. */
    public Optional<Resource> namespace(String name) {
        return name.isEmpty() ? Optional.empty() : get(ResourceId.ofNamespace(name));
    }

    /** The object to clone for an id: itself, or else the wrapper that produces it. */
    public Optional<CloneSource> source(ResourceId id) {
        Optional<Resource> found = get(id);
        if (found.isPresent()) {
            return Optional.of(new CloneSource.Plain(found.get()));
        }
        SecretWrapper wrapper = wrappers.get(id);
        return wrapper == null && id.type().equals(GroupKind.SECRET)
                ? renamedWrapper(id)
                : Optional.ofNullable(wrapper);
    }

    /** A wrapper whose Secret has the wrapper's own name, which was this name before kustomize renamed it. */
    private Optional<CloneSource> renamedWrapper(ResourceId secret) {
        return SecretWrapper.TYPES.stream()
                .flatMap(type -> get(new ResourceId(type, secret.namespace(), secret.name())).stream())
                .flatMap(resource -> SecretWrapper.of(resource).stream())
                .filter(wrapper ->
                        wrapper.secret().name().equals(wrapper.resource().name()))
                .map(CloneSource.class::cast)
                .findFirst();
    }

    /** The wrappers of the selected Secrets that exist in no other form, in a namespace or in all for "". */
    public List<SecretWrapper> wrappers(String namespace, Selector selector) {
        if (wrappersByNamespace == null) {
            List<SecretWrapper> alone = wrappers.values().stream()
                    .filter(wrapper -> !byId.containsKey(wrapper.secret()))
                    .toList();
            wrappersByNamespace = byNamespace(alone, wrapper -> wrapper.secret().namespace(), SecretWrapper::labels);
        }
        return select(wrappersByNamespace, namespace, selector);
    }

    /** The objects of a kind in a namespace, or in all for "". The same request gives the same instance. */
    public Listing list(GroupKind type, String namespace, Selector selector) {
        String within = kinds.scope(type) == Kinds.Scope.CLUSTER ? "" : namespace;
        return listings.computeIfAbsent(
                type + "/" + within + "?" + selector,
                request -> new Listing(
                        type,
                        select(byType.computeIfAbsent(type, this::index), within, selector).stream()
                                .<CloneSource>map(CloneSource.Plain::new)
                                .toList()));
    }

    /** As {@link #list}, with a wrapper in the place of each selected Secret that exists in no other form. */
    public Listing listWithWrappers(GroupKind type, String namespace, Selector selector) {
        Listing listing = list(type, namespace, selector);
        if (!type.equals(GroupKind.SECRET) || wrappers.isEmpty()) {
            return listing;
        }
        return listings.computeIfAbsent("wrappers/" + namespace + "?" + selector, request -> {
            Map<ResourceId, CloneSource> all = new TreeMap<>();
            listing.sources().forEach(secret -> all.put(secret.resource().id(), secret));
            wrappers(namespace, selector).forEach(wrapper -> all.put(wrapper.secret(), wrapper));
            return new Listing(type, List.copyOf(all.values()));
        });
    }

    private Map<String, LabelIndex<Resource>> index(GroupKind type) {
        List<Resource> all = resources.stream()
                .filter(resource -> resource.type().equals(type))
                .sorted(Comparator.comparing(Resource::id))
                .toList();
        return byNamespace(all, Resource::namespace, Resource::labels);
    }

    /** An index for each namespace, and under "" one of all the items. */
    private <T> Map<String, LabelIndex<T>> byNamespace(
            List<T> items, Function<T, String> namespace, Function<T, Mapping> labels) {
        Map<String, LabelIndex<T>> indexes = new HashMap<>();
        items.stream()
                .collect(Collectors.groupingBy(namespace, Collectors.toUnmodifiableList()))
                .forEach((name, within) -> indexes.put(name, new LabelIndex<>(within, labels, unfilled())));
        indexes.put("", new LabelIndex<>(items, labels, unfilled()));
        return indexes;
    }

    private static <T> List<T> select(Map<String, LabelIndex<T>> indexes, String namespace, Selector selector) {
        LabelIndex<T> index = indexes.get(namespace);
        return index == null ? List.of() : index.select(selector);
    }
}
