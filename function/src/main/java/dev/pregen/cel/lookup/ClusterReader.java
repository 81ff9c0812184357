package dev.pregen.cel.lookup;

import com.google.common.collect.Lists;
import dev.pregen.cel.engine.Budget;
import dev.pregen.cel.engine.CelValues;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.engine.MapView;
import dev.pregen.cel.engine.Type;
import dev.pregen.cluster.GlobalContext;
import dev.pregen.cluster.Listing;
import dev.pregen.cluster.Lookups;
import dev.pregen.cluster.TestMocks;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import dev.pregen.rule.Target;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code resource} and {@code globalContext} of one evaluation, answered from the inputs. */
public final class ClusterReader {
    public static final Type<ClusterReader> RESOURCE = Type.opaque("resource", ClusterReader.class);
    public static final Type<ClusterReader> GLOBAL_CONTEXT = Type.opaque("globalContext", ClusterReader.class);

    private static final String SUPPLY = "add it to the inputs, or pass it with --context";

    private final Lookups lookups;
    private final String home;
    private final boolean lenient;
    private final Copies copies = new Copies();
    private final Set<ResourceId> absent = new HashSet<>();
    private final Map<String, String> doubts = new LinkedHashMap<>();

    /** A kind as URLs name it. */
    record Gvr(String apiVersion, String plural) {
        String group() {
            return GroupKind.of(apiVersion, "").group();
        }
    }

    /**
     * @param home the namespace of a namespaced policy, or ""
     * @param lenient whether an absent object or an unknown field has a stand-in, and is no error
     */
    public ClusterReader(Lookups lookups, String home, boolean lenient) {
        this.lookups = lookups;
        this.home = home;
        this.lenient = lenient;
    }

    public Kinds kinds() {
        return lookups.kinds();
    }

    public TestMocks mocks() {
        return lookups.mocks();
    }

    String home() {
        return home;
    }

    Gvr toGvr(String apiVersion, String kind) {
        GroupKind type = GroupKind.of(apiVersion, kind);
        Optional<String> hint = Kinds.misspelt(type);
        if (hint.isPresent()) {
            throw new Fault(InputCode.UNKNOWN_KIND, "there is no kind " + Sensitive.mark(kind), hint.get());
        }
        return new Gvr(apiVersion, kinds().plural(type));
    }

    public Copies copies() {
        return copies;
    }

    Object get(Gvr gvr, String namespace, String name) {
        Fetched source = fetch(gvr, namespace, name);
        copies.add(source);
        return lenient ? new Fetched.Relayed(source, copies) : source;
    }

    private Fetched fetch(Gvr gvr, String namespace, String name) {
        GroupKind type = kind(gvr)
                .orElseThrow(() -> new Fault(
                        PolicyCode.NOT_FOUND,
                        Sensitive.mark(gvr.plural() + " " + name) + " is not among the inputs",
                        SUPPLY));
        ResourceId id = new ResourceId(type, kinds().scope(type) == Kinds.Scope.CLUSTER ? "" : namespace, name);
        Optional<Resource> found = Halt.onGap(() -> lookups.get(id));
        if (found.isPresent()) {
            return present(gvr, id, found.get());
        }
        Optional<SecretWrapper> wrapper = lookups.wrapper(id);
        if (wrapper.isPresent()) {
            return new Fetched.Wrapped(id, wrapper.get());
        }
        if (lenient) {
            absent.add(id);
            return new Fetched.Absent(id);
        }
        throw Fault.notFound(id, "resource.Get: " + Sensitive.mark(id.toString()) + " is not among the inputs", SUPPLY);
    }

    Object list(Gvr gvr, String namespace, Map<?, ?> labels) {
        Selector selector =
                labels.isEmpty() ? Selector.EVERYTHING : Selector.of(Mapping.of("matchLabels", strings(labels)));
        Optional<GroupKind> type = kind(gvr);
        if (type.isEmpty()) {
            doubts.put(
                    "resource.List found nothing: the inputs have neither an object nor a CRD for "
                            + Sensitive.mark(gvr.plural() + " of " + gvr.apiVersion()),
                    "check the name; if it is right, pass the objects or their CRD with --context");
            return new MapView(Mapping.of("apiVersion", gvr.apiVersion()).with("items", Sequence.of(List.of())));
        }
        Listing listing = Halt.onGap(() -> lookups.listWithWrappers(type.get(), namespace, selector));
        List<Fetched> items = Lists.transform(listing.resources(), resource -> item(gvr, type.get(), resource));
        return new MapView(listing.object().with("apiVersion", gvr.apiVersion())) {
            @Override
            public @Nullable Object get(@Nullable Object key) {
                return "items".equals(key) ? items : super.get(key);
            }
        };
    }

    private static Fetched item(Gvr gvr, GroupKind type, Resource listed) {
        if (listed.type().equals(type)) {
            return present(gvr, listed.id(), listed);
        }
        SecretWrapper wrapper = SecretWrapper.of(listed).orElseThrow();
        return new Fetched.Wrapped(wrapper.secret(), wrapper);
    }

    private static Fetched present(Gvr gvr, ResourceId id, Resource found) {
        if (!found.apiVersion().equals(gvr.apiVersion())) {
            throw Halt.needsCluster(found + " is written as " + found.apiVersion(), Lookups.VERSION_HINT);
        }
        return new Fetched.Present(id, found);
    }

    private Node strings(Map<?, ?> labels) {
        for (Object value : labels.values()) {
            if (!(value instanceof String)) {
                throw new Fault(
                        "a label to filter by must be a string, but is " + CelValues.typeName(value),
                        "convert it with string()");
            }
        }
        Node wanted = CelValues.toNode(labels, new Budget());
        Halt.check(() -> lookups.unfilled().requireFilled(wanted));
        return wanted;
    }

    /** The kind of a plural name. It is empty for what may be a custom kind that the inputs lack; a likely typo throws. */
    private Optional<GroupKind> kind(Gvr gvr) {
        Optional<GroupKind> type = kinds().byPlural(gvr.group(), gvr.plural());
        if (type.isEmpty()) {
            List<GroupKind> siblings = kinds().all().stream()
                    .filter(kind -> kind.group().equals(gvr.group()))
                    .toList();
            List<String> plurals = siblings.stream().map(kinds()::plural).toList();
            if (siblings.stream().anyMatch(Kinds::isBuiltIn)
                    || Spelling.nearest(gvr.plural(), plurals).isPresent()) {
                throw new Halt(
                        InputCode.UNKNOWN_KIND,
                        Sensitive.mark(gvr.apiVersion()) + " has no resource " + Sensitive.mark(gvr.plural()),
                        Spelling.hint(gvr.plural(), plurals));
            }
        } else if (!home.isEmpty() && kinds().scope(type.get()) == Kinds.Scope.CLUSTER) {
            throw new Fault(
                    "a namespaced policy cannot read a " + type.get() + ", which is cluster-scoped",
                    "use a GeneratingPolicy");
        }
        return type;
    }

    Object globalContext(GlobalContext entries, String name, String projection, Optional<Instant> now) {
        Optional<Node> data = Halt.onGap(() -> entries.read(name, projection, lookups, now, Position.NONE));
        if (data.isEmpty()) {
            doubts.put(
                    "globalContext.Get gave null: no GlobalContextEntry " + Sensitive.mark(name)
                            + " is among the inputs",
                    SUPPLY);
        }
        return data.map(CelValues::of).orElse(CelValues.NULL);
    }

    /** Whether every stand-in was only cloned, so that the targets are those that a cluster would give. */
    public boolean onlyCloned(List<Target> targets) {
        Set<ResourceId> left = new HashSet<>(absent);
        for (Target target : targets) {
            if (target instanceof Target.Clone clone) {
                left.remove(clone.source());
            }
        }
        return left.isEmpty() && copies.allRelayedAreCopied();
    }

    /** A warning for each lookup that found nothing, perhaps only because an input is missing. */
    public List<Diagnostic> warnings(Position policy) {
        List<Diagnostic> warnings = new ArrayList<>();
        doubts.forEach((message, hint) -> warnings.add(Diagnostic.of(PolicyCode.EMPTY_LOOKUP, policy, message, hint)));
        return warnings;
    }
}
