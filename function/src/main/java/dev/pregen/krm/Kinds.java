package dev.pregen.krm;

import dev.pregen.diagnostic.Spelling;
import dev.pregen.yaml.Mapping;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What discovery would say of a kind: its scope and its plural. It knows the built-in kinds and the CRDs it is given. */
public final class Kinds {
    /** What any cluster with Kyverno has: a group and its kinds, with "*" before a cluster-scoped one. */
    private static final String[] KYVERNO_KINDS = {
        "kyverno.io *ClusterPolicy Policy PolicyException *GlobalContextEntry CleanupPolicy *ClusterCleanupPolicy",
        "policies.kyverno.io *GeneratingPolicy NamespacedGeneratingPolicy *MutatingPolicy NamespacedMutatingPolicy PolicyException",
    };

    /** Charts often leave out the namespace of these, and their CRDs are seldom among the inputs. */
    private static final String[] SECRET_KINDS = {
        "external-secrets.io ExternalSecret SecretStore", "bitnami.com SealedSecret",
    };

    private static final Map<GroupKind, Known> STOCK = stock();

    private final Map<GroupKind, Known> known;
    private final Map<String, GroupKind> byPlural = new HashMap<>();

    /** Where the objects of a kind live. */
    public enum Scope {
        NAMESPACED,
        CLUSTER,
        UNKNOWN
    }

    private record Known(Scope scope, String plural, boolean builtIn) {}

    private Kinds(Map<GroupKind, Known> known) {
        this.known = known;
        for (Map.Entry<GroupKind, Known> kind : known.entrySet()) {
            byPlural.put(kind.getKey().group() + "/" + kind.getValue().plural(), kind.getKey());
        }
    }

    /** The stock kinds, those that CRDs among the resources define, and with a guessed plural those of the others. */
    public static Kinds of(List<Resource> resources) {
        Map<GroupKind, Known> known = new HashMap<>(STOCK);
        for (Resource resource : resources) {
            if (!known.containsKey(resource.type())) {
                known.put(resource.type(), new Known(Scope.UNKNOWN, guessPlural(resource.kind()), false));
            }
            if (resource.kind().equals("CustomResourceDefinition")) {
                Mapping spec = resource.body().mapping("spec");
                String kind = spec.text("names", "kind");
                String plural = spec.text("names", "plural");
                known.put(
                        new GroupKind(spec.text("group"), kind),
                        new Known(
                                spec.text("scope").equals("Cluster") ? Scope.CLUSTER : Scope.NAMESPACED,
                                plural.isEmpty() ? guessPlural(kind) : plural,
                                false));
            }
        }
        return new Kinds(known);
    }

    private static Map<GroupKind, Known> stock() {
        Map<GroupKind, Known> kinds = new HashMap<>();
        for (String[] row : BuiltInKinds.ROWS) {
            Scope scope = row[3].equals("Cluster") ? Scope.CLUSTER : Scope.NAMESPACED;
            kinds.put(new GroupKind(row[0], row[1]), new Known(scope, row[2], true));
        }
        add(KYVERNO_KINDS, kinds);
        add(SECRET_KINDS, kinds);
        return kinds;
    }

    private static void add(String[] groups, Map<GroupKind, Known> kinds) {
        for (String group : groups) {
            String[] words = group.split(" ", -1);
            for (int i = 1; i < words.length; i++) {
                boolean cluster = words[i].startsWith("*");
                String kind = words[i].substring(cluster ? 1 : 0);
                kinds.put(
                        new GroupKind(words[0], kind),
                        new Known(cluster ? Scope.CLUSTER : Scope.NAMESPACED, guessPlural(kind), false));
            }
        }
    }

    private static String guessPlural(String kind) {
        String word = kind.toLowerCase(Locale.ROOT);
        if (word.equals("endpoints")) {
            return word;
        }
        if (word.length() > 1 && word.endsWith("y") && "aeiou".indexOf(word.charAt(word.length() - 2)) < 0) {
            return word.substring(0, word.length() - 1) + "ies";
        }
        boolean hissing = word.endsWith("s") || word.endsWith("x") || word.endsWith("ch") || word.endsWith("sh");
        return word + (hissing ? "es" : "s");
    }

    /** Whether Kubernetes itself serves the kind. */
    public static boolean isBuiltIn(GroupKind type) {
        Known kind = STOCK.get(type);
        return kind != null && kind.builtIn();
    }

    /** Each built-in kind, with the apiVersion that Kubernetes prefers for it. */
    public static Map<GroupKind, String> preferredVersions() {
        Map<GroupKind, String> versions = new LinkedHashMap<>();
        for (String[] row : BuiltInKinds.ROWS) {
            versions.put(new GroupKind(row[0], row[1]), row[4]);
        }
        return versions;
    }

    /** How to mend a kind that no cluster can have: a built-in one in the wrong letter case, or in no group. */
    public static Optional<String> misspelt(GroupKind type) {
        if (STOCK.containsKey(type)) {
            return Optional.empty();
        }
        List<GroupKind> stock = STOCK.keySet().stream()
                .sorted(Comparator.comparing(GroupKind::toString))
                .toList();
        boolean core = type.group().isEmpty();
        for (GroupKind kind : stock) {
            if (kind.kind().equalsIgnoreCase(type.kind())
                    && (core || kind.group().equals(type.group()))) {
                return Optional.of("did you mean \"" + kind.kind() + "\""
                        + (kind.group().equals(type.group()) ? "?" : " in group " + kind.group() + "?"));
            }
        }
        if (!core && !type.group().contains(".") && !type.group().equals("extensions")) {
            // A CRD's group has a dot, so this is a built-in kind in the wrong group. Validation explains the removed
            // one.
            for (GroupKind kind : stock) {
                if (kind.kind().equals(type.kind())) {
                    return Optional.of(
                            kind.group().isEmpty()
                                    ? "did you mean v1, with no group?"
                                    : "did you mean the group " + kind.group() + "?");
                }
            }
        }
        // A CRD's group has a dot, so an unknown kind in any other group is no custom one.
        List<String> siblings = stock.stream()
                .filter(kind -> !type.group().contains(".") && kind.group().equals(type.group()))
                .map(GroupKind::kind)
                .toList();
        return Spelling.nearest(type.kind(), siblings).map(near -> "did you mean \"" + near + "\"?");
    }

    public Scope scope(GroupKind type) {
        Known kind = known.get(type);
        return kind == null ? Scope.UNKNOWN : kind.scope();
    }

    /** The name of the kind in URLs and RBAC rules. Without a CRD it follows the rules of English. */
    public String plural(GroupKind type) {
        Known kind = known.get(type);
        return kind == null ? guessPlural(type.kind()) : kind.plural();
    }

    public Optional<GroupKind> byPlural(String group, String plural) {
        return Optional.ofNullable(byPlural.get(group + "/" + plural));
    }

    /** Every stock kind, and every kind among the inputs. */
    public Set<GroupKind> all() {
        return Collections.unmodifiableSet(known.keySet());
    }

    /** The resource in the namespace where the API server would put it. */
    public Resource place(Resource resource, String defaultNamespace) {
        return switch (scope(resource.type())) {
            case CLUSTER -> resource.in("");
            case NAMESPACED -> resource.namespace().isEmpty() ? resource.in(defaultNamespace) : resource;
            case UNKNOWN -> resource;
        };
    }
}
