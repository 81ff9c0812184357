package dev.pregen.config;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import dev.pregen.krm.Shape;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What some Namespaces must have.
 *
 * @param except patterns for the names of the Namespaces that it leaves out
 * @param runs how many runs it holds for. Only all of them together can show that it selects nothing
 */
public record Requirement(String name, Selector selector, List<String> except, List<Need> has, Position at, int runs) {
    static final Shape SHAPE = Shape.fields()
            .with(Shape.TEXT, "name")
            .with(Selector.SHAPE, "selector")
            .with(Shape.TEXTS, "except", "has");

    /**
     * An entry of has.
     *
     * @param group null for any
     * @param name "" for any
     * @param text as it is written
     */
    public record Need(String kind, @Nullable String group, String name, String text) {
        public boolean fits(GroupKind type) {
            return kind.equals(type.kind()) && (group == null || group.equals(type.group()));
        }

        public boolean fits(ResourceId id) {
            return fits(id.type()) && (name.isEmpty() || name.equals(id.name()));
        }
    }

    /** Those of a set that has some clusters, and then those of one cluster. Both must fit {@link #SHAPE}. */
    static List<Requirement> all(Mapping spec, Mapping cluster) {
        List<Requirement> all = new ArrayList<>();
        for (Node entry : spec.list("require")) {
            all.add(of(entry, Math.max(1, spec.list("clusters").size()), all));
        }
        for (Node entry : cluster.list("require")) {
            all.add(of(entry, 1, all));
        }
        return List.copyOf(all);
    }

    private static Requirement of(Node entry, int runs, List<Requirement> earlier) {
        String name = entry.text("name");
        if (!name.matches("[A-Za-z0-9][A-Za-z0-9._-]*")) {
            throw mistake(
                    entry,
                    name.isEmpty() ? "this requirement has no name" : Node.of(name) + " cannot name a requirement",
                    "give it a name of letters, digits, dots and dashes");
        } else if (earlier.stream().anyMatch(other -> other.name.equals(name))) {
            throw mistake(entry, "two requirements are named " + name, "rename one of them");
        } else if (entry.list("has").isEmpty()) {
            throw mistake(entry, "requirement " + name + " asks for nothing", "list KIND or KIND/NAME under has");
        }
        try {
            return new Requirement(
                    name,
                    Selector.of(entry.find("selector")),
                    entry.texts("except"),
                    entry.list("has").stream().map(Requirement::need).distinct().toList(),
                    entry.at(),
                    runs);
        } catch (Problem invalid) {
            throw new Problem(invalid.first().revealed());
        }
    }

    /** A bare kind that Kubernetes has means that one: Calico's NetworkPolicy must not pass for it. */
    private static Need need(Node entry) {
        if (!entry.text().matches("[A-Z][A-Za-z0-9]*(\\.[a-z0-9][a-z0-9.-]*)?(/[^/*?\\s]+)?")) {
            throw mistake(
                    entry,
                    "has cannot take " + entry,
                    "write KIND or KIND/NAME, such as ResourceQuota, NetworkPolicy/default-deny or Schedule.velero.io");
        }
        String[] parts = entry.text().split("/", 2);
        String[] type = parts[0].split("\\.", 2);
        String group = type.length > 1
                ? type[1]
                : Kinds.preferredVersions().keySet().stream()
                        .filter(builtIn -> builtIn.kind().equals(type[0]))
                        .map(GroupKind::group)
                        .sorted()
                        .findFirst()
                        .orElse(null);
        if (group != null && Kinds.of(List.of()).scope(new GroupKind(group, type[0])) == Kinds.Scope.CLUSTER) {
            throw mistake(entry, "a " + type[0] + " is in no Namespace", "require only namespaced kinds");
        }
        return new Need(type[0], group, parts.length > 1 ? parts[1] : "", entry.text());
    }

    private static Problem mistake(Node node, String message, String hint) {
        return new Problem(InputCode.INVALID_CONFIG, node.at(), message, hint);
    }

    public boolean excepts(String namespace) {
        for (String pattern : except) {
            if (Wildcard.matches(pattern, namespace)) {
                return true;
            }
        }
        return false;
    }

    /** This requirement in a set that serves any number of runs, such as one for each Application. */
    public Requirement sharedWidely() {
        return new Requirement(name, selector, except, has, at, Integer.MAX_VALUE);
    }
}
