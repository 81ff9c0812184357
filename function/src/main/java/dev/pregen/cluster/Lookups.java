package dev.pregen.cluster;

import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import dev.pregen.secrets.CloneSource;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The cluster as one evaluation sees it. It records what was read, for explanations and to keep Secrets hidden. */
public final class Lookups {
    /** What to tell a user who asks for an object in another version than its manifest's. */
    public static final String VERSION_HINT =
            "only an API server can convert between versions: ask for the version of the manifest";

    private final OfflineCluster cluster;
    private final Resource trigger;
    private final List<Read> reads = new ArrayList<>();
    private final List<ResourceId> notFound = new ArrayList<>();
    private boolean readSecret;
    private Optional<Resource> triggerNamespace = Optional.empty();

    /**
     * One request and the number of objects in its answer.
     *
     * @param name "" for a list
     * @param forClone whether the objects are only copied, and their values never seen by the policy
     */
    public record Read(GroupKind type, String namespace, String name, Selector selector, int found, boolean forClone) {}

    public Lookups(OfflineCluster cluster, Resource trigger) {
        this(cluster, trigger, false);
    }

    /** A trigger that is a target of this run may itself be made from a Secret. */
    public Lookups(OfflineCluster cluster, Resource trigger, boolean madeFromSecret) {
        this.cluster = cluster;
        this.trigger = trigger;
        this.readSecret = madeFromSecret || trigger.isSecret();
    }

    /** For a trigger that is made up, and whose Namespace may differ from the one among the inputs. */
    public void assumeNamespace(Optional<Resource> namespace) {
        triggerNamespace = namespace;
    }

    public Kinds kinds() {
        return cluster.kinds();
    }

    CrdSchemas crds() {
        return cluster.crds();
    }

    public TestMocks mocks() {
        return cluster.mocks();
    }

    public Unfilled unfilled() {
        return cluster.unfilled();
    }

    /**
     * An object for the policy to read. Absent means 404.
     *
     * @throws Problem if the inputs cannot tell whether a cluster has it
     */
    public Optional<Resource> get(ResourceId id) {
        // A trigger that this run generated is not among the inputs, but it exists.
        Optional<Resource> found = recorded(
                id,
                id.equals(trigger.id())
                        ? Optional.of(trigger)
                        : triggerNamespace.filter(home -> home.id().equals(id)).or(() -> cluster.get(id)),
                false);
        if (found.isPresent()) {
            return found;
        } else if (id.type().equals(GroupKind.NAMESPACE)
                && !id.name().isEmpty()
                && id.name().equals(trigger.namespace())) {
            return Optional.of(UnseenNamespace.named(id.name()));
        }
        LiveKinds.requireAny(id.type(), cluster);
        requireNoAlias(id.type(), id.namespace(), id.name());
        return found;
    }

    /** As {@link #get}, for a policy that may go on with a default. */
    Optional<Resource> getOrNotFound(ResourceId id) {
        Optional<Resource> found = get(id);
        if (found.isEmpty()) {
            notFound.add(id);
        }
        return found;
    }

    /**
     * Throws if filling in a placeholder, in the request or in an input's id, could add an object to the answer. An empty
     * namespace or name stands for any.
     */
    private void requireNoAlias(GroupKind type, String namespace, String name) {
        Unfilled unfilled = unfilled();
        if (unfilled.isEmpty()) {
            return;
        }
        List<ResourceId> candidates = unfilled.isIn(namespace) || unfilled.isIn(name)
                ? cluster.list(type, "", Selector.EVERYTHING).resources().stream()
                        .map(Resource::id)
                        .toList()
                : cluster.unfilledIds(type);
        for (ResourceId other : candidates) {
            if (name.isEmpty()) {
                unfilled.requireEquality(namespace.isEmpty() ? other.namespace() : namespace, other.namespace());
            } else if (unfilled.mayEqual(namespace, other.namespace()) && unfilled.mayEqual(name, other.name())) {
                unfilled.requireFilled(namespace + name + other.namespace() + other.name());
            }
        }
    }

    /** A warning, if a namespace holds no input at all: its objects are then most likely just not given to pregen. */
    public Optional<Diagnostic> unseen(String namespace, String reader, Position at) {
        if (namespace.isEmpty() || cluster.holdsAnyIn(namespace)) {
            return Optional.empty();
        }
        Diagnostic warning = Diagnostic.of(
                PolicyCode.EMPTY_LOOKUP,
                at,
                reader + " finds nothing, because no input is in the namespace "
                        + (readSecret ? Sensitive.mark(namespace) : namespace),
                "check the namespace; pass objects that are applied elsewhere with --context");
        return Optional.of(readSecret ? warning : warning.scopedTo(namespace));
    }

    /**
     * A warning for each answer that is likely to lack objects that a cluster has.
     *
     * @param forOwnTarget whether a list only asks if the rule's own target is there already
     */
    public List<Diagnostic> doubts(Position rule, Predicate<Read> forOwnTarget) {
        List<Diagnostic> doubts = new ArrayList<>();
        for (Read read : reads) {
            if (!read.name().isEmpty() || read.forClone()) {
                continue;
            }
            ResourceId home = ResourceId.ofNamespace(trigger.namespace());
            if (read.type().equals(GroupKind.NAMESPACE)
                    && !home.name().isEmpty()
                    && cluster.get(home).isEmpty()) {
                doubts.add(lacking("a list of Namespaces lacks ", home.name(), rule));
            } else if (read.found() == 0 && !forOwnTarget.test(read)) {
                unseen(read.type(), read.namespace(), "a list of " + read.type().kind() + " objects", rule)
                        .ifPresent(doubts::add);
            }
        }
        for (ResourceId id : notFound) {
            if (id.type().equals(GroupKind.NAMESPACE)) {
                doubts.add(lacking("an apiCall takes its default for the Namespace ", id.name(), rule));
            } else {
                unseen(id.type(), id.namespace(), "an apiCall", rule).ifPresent(doubts::add);
            }
        }
        return doubts;
    }

    /** The trigger's own namespace may well be empty: it is new. */
    private Optional<Diagnostic> unseen(GroupKind type, String namespace, String reader, Position at) {
        return namespace.equals(trigger.isNamespace() ? trigger.name() : trigger.namespace())
                        || kinds().scope(type) == Kinds.Scope.CLUSTER
                ? Optional.empty()
                : unseen(namespace, reader, at);
    }

    private Diagnostic lacking(String what, String namespace, Position at) {
        Diagnostic warning = Diagnostic.of(
                PolicyCode.EMPTY_LOOKUP,
                at,
                what + Sensitive.mark(namespace) + ", which is not among the inputs",
                "add that Namespace to the resources, or with --context");
        return readSecret ? warning : warning.scopedTo(namespace);
    }

    /** An object to copy, or the {@link SecretWrapper} that stands in for it. */
    public Optional<CloneSource> source(ResourceId id) {
        return recorded(
                id, id.equals(trigger.id()) ? Optional.of(new CloneSource.Plain(trigger)) : cluster.source(id), true);
    }

    private <T> Optional<T> recorded(ResourceId id, Optional<T> found, boolean forClone) {
        record(new Read(
                id.type(), id.namespace(), id.name(), Selector.EVERYTHING, found.isPresent() ? 1 : 0, forClone));
        return found;
    }

    /** Objects for the policy to read, in one namespace or in all for "". */
    public Listing list(GroupKind type, String namespace, Selector selector) {
        return recorded(type, namespace, selector, cluster.list(type, namespace, selector));
    }

    /** As {@link #list}, with the wrappers of the Secrets that it lacks. */
    public Listing listWithWrappers(GroupKind type, String namespace, Selector selector) {
        return recorded(type, namespace, selector, cluster.listWithWrappers(type, namespace, selector));
    }

    private Listing recorded(GroupKind type, String namespace, Selector selector, Listing listing) {
        if (listing.resources().isEmpty()) {
            LiveKinds.requireAny(type, cluster);
        }
        requireNoAlias(type, kinds().scope(type) == Kinds.Scope.CLUSTER ? "" : namespace, "");
        record(new Read(type, namespace, "", selector, listing.resources().size(), false));
        return listing;
    }

    /** The ids of the objects that a cloneList copies. */
    public List<ResourceId> sources(GroupKind type, String namespace, Selector selector) {
        requireNoAlias(type, namespace, "");
        List<ResourceId> ids = new ArrayList<>();
        cluster.list(type, namespace, selector).resources().forEach(source -> ids.add(source.id()));
        if (type.equals(GroupKind.SECRET)) {
            cluster.wrappers(namespace, selector).forEach(wrapper -> ids.add(wrapper.secret()));
        }
        record(new Read(type, namespace, "", selector, ids.size(), true));
        return ids;
    }

    /** What produces a Secret that is not among the inputs itself. */
    public Optional<SecretWrapper> wrapper(ResourceId secret) {
        return cluster.source(secret).filter(SecretWrapper.class::isInstance).map(SecretWrapper.class::cast);
    }

    private void record(Read read) {
        reads.add(read);
        readSecret |= read.found() > 0 && !read.forClone() && read.type().equals(GroupKind.SECRET);
    }

    public List<Read> reads() {
        return Collections.unmodifiableList(reads);
    }

    /** Whether any value of the evaluation may come from a Secret. */
    public boolean readSecret() {
        return readSecret;
    }
}
