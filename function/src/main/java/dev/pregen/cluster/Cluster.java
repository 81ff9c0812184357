package dev.pregen.cluster;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import dev.pregen.secrets.CloneSource;
import dev.pregen.secrets.SecretWrapper;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The inputs, indexed to answer the reads that a policy would send to an API server. No read scans them twice. */
public final class Cluster {
    private final Kinds kinds;
    private final List<Resource> resources;
    private final Map<ResourceId, Resource> byId = new HashMap<>();
    private final Map<GroupKind, Map<String, List<Resource>>> byNamespace = new HashMap<>();
    private final Map<String, Map<String, List<Resource>>> byLabel = new HashMap<>();
    private final Map<String, Listing> listings = new HashMap<>();
    private final NavigableMap<ResourceId, SecretWrapper> wrappers = new TreeMap<>();

    /** Of two resources with one id the first counts. They must be {@linkplain Kinds#place placed}. */
    public Cluster(Kinds kinds, List<Resource> resources) {
        this.kinds = kinds;
        List<Resource> distinct = new ArrayList<>();
        for (Resource resource : resources) {
            if (byId.putIfAbsent(resource.id(), resource) == null) {
                distinct.add(resource);
            }
        }
        this.resources = Collections.unmodifiableList(distinct);
        for (Resource resource : distinct) {
            answerToPreviousNames(resource);
            Optional<SecretWrapper> wrapper = SecretWrapper.of(resource);
            if (wrapper.isPresent()) {
                wrappers.putIfAbsent(wrapper.get().secret(), wrapper.get());
            }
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
        return wrappers.tailMap(new ResourceId(GroupKind.SECRET, namespace, "")).values().stream()
                .takeWhile(wrapper ->
                        namespace.isEmpty() || wrapper.secret().namespace().equals(namespace))
                .filter(wrapper -> !byId.containsKey(wrapper.secret()) && selector.matches(wrapper.labels()))
                .toList();
    }

    /** The objects of a kind in a namespace, or in all for "". The same request gives the same instance. */
    public Listing list(GroupKind type, String namespace, Selector selector) {
        String within = kinds.scope(type) == Kinds.Scope.CLUSTER ? "" : namespace;
        return listings.computeIfAbsent(
                type + "/" + within + "?" + selector,
                request -> Listing.of(
                        type,
                        candidates(type, within, selector).stream()
                                .filter(resource -> selector.matches(resource.labels()))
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
            return Listing.of(type, List.copyOf(all.values()));
        });
    }

    /** The shortest indexed list that holds all the selected objects. */
    private List<Resource> candidates(GroupKind type, String namespace, Selector selector) {
        List<Resource> all =
                byNamespace.computeIfAbsent(type, this::indexNamespaces).getOrDefault(namespace, List.of());
        List<Resource> shortest = all;
        for (Selector.Requirement requirement : selector.requirements()) {
            if (!requirement.negated() && !requirement.values().isEmpty()) {
                Map<String, List<Resource>> byValue = byLabel.computeIfAbsent(
                        type + "/" + namespace + "?" + requirement.key(),
                        index -> all.stream()
                                .collect(Collectors.groupingBy(
                                        resource -> resource.labels().text(requirement.key()))));
                List<List<Resource>> hits = requirement.values().stream()
                        .distinct()
                        .map(value -> byValue.getOrDefault(value, List.of()))
                        .toList();
                if (hits.stream().mapToInt(List::size).sum() < shortest.size()) {
                    shortest = hits.stream()
                            .flatMap(List::stream)
                            .sorted(Comparator.comparing(Resource::id))
                            .toList();
                }
            }
        }
        return shortest;
    }

    private Map<String, List<Resource>> indexNamespaces(GroupKind type) {
        List<Resource> all = resources.stream()
                .filter(resource -> resource.type().equals(type))
                .sorted(Comparator.comparing(Resource::id))
                .toList();
        Map<String, List<Resource>> index =
                new HashMap<>(all.stream().collect(Collectors.groupingBy(Resource::namespace)));
        index.put("", all);
        return index;
    }
}
