package dev.pregen.gitops.argocd;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.argocd.ApplicationSet.Unexpanded;
import dev.pregen.gotemplate.Dict;
import dev.pregen.gotemplate.GoValues;
import dev.pregen.gotemplate.Slice;
import dev.pregen.gotemplate.Slugs;
import dev.pregen.gotemplate.Unknowable;
import dev.pregen.krm.Selector;
import dev.pregen.krm.Shape;
import dev.pregen.secrets.Ciphertext;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The sets of parameters that the generators of one ApplicationSet give. */
final class Generators {
    private final SetRenderer renderer;
    private final GeneratorInputs inputs;
    private final GitGenerator git;

    /** Ends a generator whose parameters are not in this repository, and those around it. */
    static final class OutOfReach extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Unexpanded reason;

        OutOfReach(String why, Optional<String> repoUrl) {
            super(why, null, false, false);
            this.reason = new Unexpanded(why, repoUrl);
        }

        Unexpanded reason() {
            return reason;
        }
    }

    Generators(SetRenderer renderer, GeneratorInputs inputs) {
        this.renderer = renderer;
        this.inputs = inputs;
        this.git = new GitGenerator(renderer, inputs);
    }

    static Problem failure(Node at, String message, String hint) {
        return new Problem(InputCode.EXPANSION_FAILED, at.at(), message, hint);
    }

    static void checkCount(int count, Node generator) {
        if (count > ApplicationSet.MAX_APPLICATIONS) {
            throw new Problem(
                    InputCode.INPUT_TOO_LARGE,
                    generator.at(),
                    "with this generator the ApplicationSet has more than 20,000 Applications or sets of parameters",
                    "split it into several ApplicationSets");
        }
    }

    /** Those of one generator of an entry, after the entry's selector. The outer parameters are a matrix's first set. */
    List<Dict> parameters(Node entry, String kind, Dict outer) {
        Selector selector = Selector.ofAnyValues(entry.find("selector"));
        if (SetFields.REMOTE.contains(kind)) {
            String needs = kind.equals("clusterDecisionResource") ? "a cluster" : "a network";
            throw new OutOfReach("its " + kind + " generator needs " + needs, Optional.empty());
        }
        Mapping generator = outer.entries().isEmpty() ? entry.mapping(kind) : rendered(entry.mapping(kind), outer);
        List<Dict> sets = switch (kind) {
            case "list" -> list(generator);
            case "clusters" -> clusters(generator);
            case "git" -> git.parameters(generator);
            case "matrix" -> matrix(generator);
            default -> merge(generator);
        };
        checkCount(sets.size(), generator);
        renderer.engine().spend(4L * sets.size(), generator.at());
        return sets.stream().filter(set -> selects(selector, set)).toList();
    }

    /** A value that needs the generator's own parameters waits for them. */
    private Mapping rendered(Mapping generator, Dict outer) {
        Mapping values = generator
                .mapping("values")
                .map((key, value) -> value instanceof Text text ? renderer.textIfComplete(text, outer) : value);
        return renderer.tree(generator.without("values"), outer).mapping().with("values", values);
    }

    private static boolean selects(Selector selector, Dict parameters) {
        if (selector.requirements().isEmpty()) {
            return true;
        }
        Map<String, Object> flat = SetRenderer.flattened(parameters);
        return selector.requirements().stream().allMatch(requirement -> {
            Object value = flat.get(requirement.key());
            return requirement.matches(
                    value == null ? Mapping.empty() : Mapping.of(requirement.key(), GoValues.text(value)));
        });
    }

    private List<Dict> list(Mapping generator) {
        List<Dict> sets = new ArrayList<>();
        generator
                .list("elements")
                .forEach(element ->
                        sets.add(renderer.isGo() ? renderer.parameters(element) : strings(element.mapping())));
        Node written = generator.find("elementsYaml");
        for (Node elements : renderer.engine().documents(written.text(), written.at(), "elementsYaml").stream()
                .limit(1)
                .toList()) {
            Shape.require(Shape.listOf(Shape.ANY_MAP), elements, "elementsYaml");
            elements.list().forEach(element -> sets.add(renderer.parameters(element)));
        }
        return sets;
    }

    private Dict strings(Mapping element) {
        Dict set = new Dict();
        element.forEach((key, value) -> {
            boolean nested = key.equals("values");
            if (nested
                    ? !(value instanceof Mapping && value.children().stream().allMatch(Text.class::isInstance))
                    : !(value instanceof Text)) {
                throw failure(
                        value,
                        "without goTemplate, " + key + " must be " + (nested ? "a map of strings" : "a string"),
                        "quote the value, or set goTemplate: true");
            } else if (nested) {
                renderer.putStrings(set, key, value.mapping());
            } else {
                set.put(key, value.text());
            }
        });
        return set;
    }

    private List<Dict> clusters(Mapping generator) {
        Selector selector = Selector.of(generator.find("selector"));
        Map<String, ArgoCluster> chosen = new TreeMap<>();
        for (ArgoCluster cluster : inputs.clusters()) {
            if (selector.matches(cluster.labels())
                    && !cluster.equals(chosen.computeIfAbsent(cluster.name(), name -> cluster))) {
                throw new Problem(
                        InputCode.TEMPLATE_UNSUPPORTED,
                        generator.at(),
                        "two Secrets define the cluster " + cluster.name() + ", and Argo CD takes one at random",
                        "give each cluster its own name");
            }
        }
        List<Dict> sets = new ArrayList<>();
        for (ArgoCluster cluster : chosen.values()) {
            Dict set = identity(cluster);
            Dict metadata = renderer.isGo() ? new Dict() : set;
            String prefix = renderer.isGo() ? "" : "metadata.";
            renderer.putStrings(metadata, prefix + "labels", cluster.labels());
            renderer.putStrings(metadata, prefix + "annotations", cluster.annotations());
            sets.add(renderer.withValues(renderer.isGo() ? set.put("metadata", metadata) : set, generator));
        }
        if (selector.requirements().isEmpty()
                && chosen.values().stream()
                        .noneMatch(cluster -> cluster.server().equals(ArgoCluster.LOCAL.server()))) {
            sets.add(renderer.withValues(identity(ArgoCluster.LOCAL), generator));
        }
        Slice.Kind kind = sets.isEmpty() ? Slice.Kind.NIL : Slice.Kind.TYPED;
        return generator.isTrue("flatList") ? List.of(new Dict().put("clusters", Slice.given(kind, sets))) : sets;
    }

    private static Dict identity(ArgoCluster cluster) {
        return new Dict()
                .put("name", cluster.name())
                .put("nameNormalized", Slugs.normalize(cluster.name()))
                .put("server", cluster.server())
                .put(
                        "project",
                        Ciphertext.is(cluster.project())
                                ? new Unknowable("the encrypted project of cluster " + cluster.name())
                                : cluster.project());
    }

    private List<Dict> child(Node entry, Dict outer) {
        return parameters(entry, onlyKind(entry), outer);
    }

    private static String onlyKind(Node entry) {
        List<String> kinds = SetFields.kinds(entry);
        if (kinds.size() > 1) {
            throw failure(
                    entry,
                    "this entry names both " + kinds.get(0) + " and " + kinds.get(1),
                    "start each generator with a dash");
        }
        return kinds.get(0);
    }

    private List<Dict> matrix(Mapping generator) {
        List<Node> children = generator.list("generators");
        if (children.size() != 2) {
            throw failure(
                    generator,
                    "a matrix takes two generators, and this has " + children.size(),
                    "for three, nest a matrix in it");
        }
        List<Dict> sets = new ArrayList<>();
        for (Dict first : child(children.get(0), new Dict())) {
            List<Dict> seconds = child(children.get(1), first);
            checkCount(sets.size() + seconds.size(), generator);
            seconds.forEach(second -> sets.add(combined(first, second, generator)));
        }
        return sets;
    }

    private Dict combined(Dict first, Dict second, Node generator) {
        renderer.engine().spend(first.entries().size(), generator.at());
        Dict both = new Dict();
        if (renderer.isGo()) {
            override(both, second, generator);
            override(both, first, generator);
            return both;
        }
        first.entries().forEach((key, value) -> both.put(key, SetRenderer.asText(value)));
        second.entries().forEach((key, value) -> {
            Object clash = both.entries().put(key, SetRenderer.asText(value));
            if (clash != null && !GoValues.text(clash).equals(GoValues.text(value))) {
                throw failure(
                        generator,
                        "both generators of this matrix give the parameter " + key + ", with different values",
                        "rename it; a git generator has pathParamPrefix for that");
            }
        });
        return both;
    }

    private boolean override(Dict base, Dict other, Node generator) {
        if (!renderer.isGo()) {
            base.entries().putAll(other.entries());
            return false;
        }
        try {
            return base.override(other);
        } catch (Problem problem) {
            throw problem.orAt(generator.at());
        }
    }

    private List<Dict> merge(Mapping generator) {
        List<Node> children = generator.list("generators");
        if (children.size() < 2 || generator.list("mergeKeys").isEmpty()) {
            throw failure(generator, "a merge takes mergeKeys, and two generators or more", "");
        }
        List<Map<Node, Dict>> all = children.stream()
                .map(child -> byKey(child, generator.texts("mergeKeys")))
                .toList();
        Map<Node, Dict> base = all.get(0);
        for (Map<Node, Dict> overrides : all.subList(1, all.size())) {
            overrides.keySet().retainAll(base.keySet());
            overrideAll(base, overrides, generator);
            // The sets of a matrix share their inner maps, in Argo CD too. A second pass shows whether order decides.
            if (overrideAll(base, overrides, generator)) {
                throw new Problem(
                        InputCode.TEMPLATE_UNSUPPORTED,
                        generator.at(),
                        "this merge sets different values in a map that several sets of a matrix share, and Argo CD keeps one at random",
                        "make the map come from the second generator of the matrix");
            }
        }
        return List.copyOf(base.values());
    }

    private boolean overrideAll(Map<Node, Dict> base, Map<Node, Dict> overrides, Node generator) {
        boolean changed = false;
        for (Map.Entry<Node, Dict> set : base.entrySet()) {
            changed |= override(set.getValue(), overrides.getOrDefault(set.getKey(), new Dict()), generator);
        }
        return changed;
    }

    private Map<Node, Dict> byKey(Node entry, List<String> mergeKeys) {
        Map<Node, Dict> sets = new LinkedHashMap<>();
        for (Dict set : child(entry, new Dict())) {
            Mapping.Builder values = Mapping.builder();
            for (String name : mergeKeys) {
                Object value = set.entries().get(name);
                values.put(name, value == null ? Null.NULL : GoValues.node(value));
            }
            if (sets.put(values.build(), set) != null) {
                throw failure(
                        entry,
                        "this generator gives two sets of parameters with the merge key " + values.build(),
                        renderer.isGo() && mergeKeys.stream().anyMatch(name -> name.contains("."))
                                ? "with goTemplate, a merge key cannot be a nested one"
                                : "add a merge key that tells them apart");
            }
        }
        return sets;
    }
}
