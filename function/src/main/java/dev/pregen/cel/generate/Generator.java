package dev.pregen.cel.generate;

import dev.pregen.cel.engine.Budget;
import dev.pregen.cel.engine.CelValues;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.engine.Type;
import dev.pregen.cel.lookup.ClusterReader;
import dev.pregen.cel.lookup.Copies;
import dev.pregen.cel.lookup.Fetched;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Target;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The {@code generator} of one evaluation. It collects what the policy applies. */
final class Generator {
    static final Type<Generator> TYPE = Type.opaque("generator", Generator.class);
    static final int MAX_TARGETS = 100_000;

    private static final Set<String> SERVER_SET =
            Set.of("uid", "resourceVersion", "creationTimestamp", "selfLink", "managedFields");

    private final String home;
    private final Kinds kinds;
    private final Copies copies;
    private final Budget budget;
    private final List<Target> targets = new ArrayList<>();
    private Position at;

    Generator(Resource policy, ClusterReader cluster, Budget budget) {
        this.home = policy.namespace();
        this.kinds = cluster.kinds();
        this.copies = cluster.copies();
        this.budget = budget;
        this.at = policy.at();
    }

    static void addTo(Functions functions, boolean namespaced) {
        Type<List<?>> objects = Type.listOf(Type.OBJECT);
        for (String name : List.of("Apply", "apply")) {
            if (namespaced) {
                functions
                        .method(name, Type.BOOL)
                        .of(TYPE, objects, (generator, list) -> generator.apply(generator.home, list));
            } else {
                functions.method(name, Type.BOOL).of(TYPE, Type.STRING, objects, Generator::apply);
            }
        }
    }

    /** Gives the place in the policy that the next targets come from. */
    void enter(Position entry) {
        at = entry;
    }

    List<Target> targets() {
        return targets;
    }

    private boolean apply(String namespace, List<?> objects) {
        int before = targets.size();
        try {
            for (Object object : objects) {
                for (Object item : items(object)) {
                    if (item instanceof Fetched source) {
                        addClone(source.id(), namespace);
                    } else {
                        addData(CelValues.toNode(item, budget), namespace);
                    }
                }
            }
        } catch (Fault fault) {
            // Kyverno converts the whole list before it writes any of it.
            targets.subList(before, targets.size()).clear();
            throw fault;
        }
        return true;
    }

    private static List<?> items(Object object) {
        return !(object instanceof Fetched)
                        && object instanceof Map<?, ?> map
                        && map.get("items") instanceof List<?> list
                ? list
                : List.of(object);
    }

    /** Adds a document of a template that is one placeholder. */
    void applyValue(Object document) {
        for (Object item : items(document)) {
            if (item instanceof Fetched source) {
                addClone(source.id(), source.id().namespace());
            } else {
                applyDocument(CelValues.toNode(item, budget));
            }
        }
    }

    /** Adds a document of a template, which names its own namespace. */
    void applyDocument(Node document) {
        Node written = document.find("metadata", "namespace");
        if (!(written instanceof Text || written instanceof Null)) {
            throw new Fault("metadata.namespace must be a string", "put it in quotes, or convert it with string()");
        }
        String namespace = written.text();
        if (!home.isEmpty() && !namespace.isEmpty() && !namespace.equals(home)) {
            throw new Fault(
                    "a namespaced policy cannot generate into " + Sensitive.mark(namespace),
                    "leave metadata.namespace out, or use a GeneratingPolicy");
        }
        if (document.find("items") instanceof Sequence list) {
            list.items().forEach(this::applyDocument);
        } else {
            addData(document, home.isEmpty() ? namespace : home);
        }
    }

    private void addClone(ResourceId source, String namespace) {
        add(source.type(), new Target.Clone(source, namespace, source.name(), at));
    }

    private void addData(Node object, String namespace) {
        if (!(object instanceof Mapping body)) {
            throw new Fault("an object to generate must be a map, but is " + object.typeName(), "");
        }
        Optional<ResourceId> source = copies.sourceOf(body);
        if (source.isPresent()) {
            add(source.get().type(), new Target.Clone(source.get(), namespace, body.text("metadata", "name"), at));
            return;
        }
        Halt.check(() -> Target.Data.requireKnown(body));
        Mapping metadata = body.mapping("metadata").without(SERVER_SET::contains);
        String named = metadata.text("namespace");
        if (!named.isEmpty() && !named.equals(namespace)) {
            metadata = metadata.without("ownerReferences");
        }
        metadata = namespace.isEmpty() ? metadata.without("namespace") : metadata.with("namespace", namespace);
        add(
                GroupKind.of(body.text("apiVersion"), body.text("kind")),
                new Target.Data(body.with("metadata", metadata), at));
    }

    private void add(GroupKind type, Target target) {
        if (!home.isEmpty() && kinds.scope(type) == Kinds.Scope.CLUSTER) {
            throw new Fault(
                    "a namespaced policy cannot generate a " + type + ", which is cluster-scoped",
                    "use a GeneratingPolicy");
        }
        if (targets.size() == MAX_TARGETS) {
            throw Halt.limit(
                    "the policy gives more than " + MAX_TARGETS + " objects for one trigger", "generate fewer objects");
        }
        targets.add(target);
    }
}
