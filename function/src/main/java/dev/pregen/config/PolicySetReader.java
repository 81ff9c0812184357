package dev.pregen.config;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Checks a configuration, and makes a {@link PolicySet} of it. */
final class PolicySetReader {
    private static final List<String> LISTS = List.of("policies", "resources", "context");

    private PolicySetReader() {}

    static PolicySet read(Node config) {
        if (config instanceof Null || config.equals(Mapping.empty())) {
            return PolicySet.NONE;
        }
        Optional<YamlException> repeat = config.mapping().repeatedKey();
        if (repeat.isPresent()) {
            throw new Problem(Diagnostic.of(repeat.get()));
        }
        if (config.text("kind").equals("ConfigMap")) {
            Shape.require(
                    Shape.fields()
                            .with(Shape.ANY, "apiVersion", "kind", "metadata", "immutable")
                            .with(Shape.ANY_MAP, "data"),
                    config,
                    "");
            return plain(PolicySet.DEFAULT_NAME, List.of(), Options.of(config.mapping("data")));
        }
        Resource resource = Resource.of(config);
        if (PolicyKinds.isPolicy(resource)) {
            // Policies of one name are common across namespaces, and as one set they would prune each other's output.
            String namespace = Kinds.of(List.of()).place(resource, "").namespace();
            return plain(
                    (namespace.isEmpty() ? "" : namespace + ".") + resource.name(),
                    List.of(resource),
                    Options.ofBarePolicy(resource.body().find("metadata", "annotations", PolicySet.ALLOW_ANNOTATION)));
        }
        if (!PolicySet.isPolicySet(resource)) {
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    resource.at(),
                    "pregen cannot be configured by a " + resource.kind() + " of " + resource.apiVersion(),
                    PolicyKinds.misspelt(resource)
                            .orElse("use a Kyverno policy, a ConfigMap of options, or a PolicySet of "
                                    + PolicySet.API_VERSION));
        }
        if (!resource.apiVersion().equals(PolicySet.API_VERSION)) {
            throw mistake(
                    config.find("apiVersion"),
                    "this release does not read a PolicySet of " + resource.apiVersion(),
                    "write apiVersion: " + PolicySet.API_VERSION + ", and run pregen diff before you render");
        }
        Shape.require(shape(), resource.body(), "");
        Mapping spec = resource.body().mapping("spec");
        checkClusters(spec);
        List<ArgoDestination> fleet = Stream.concat(Stream.of(spec), spec.list("clusters").stream())
                .flatMap(cluster -> ArgoDestination.of(cluster.find("destination")).stream())
                .toList();
        List<PolicySet> clusters = new ArrayList<>();
        for (Node cluster : spec.list("clusters")) {
            clusters.add(merge(resource, cluster.mapping(), fleet, List.of()));
        }
        return merge(resource, Mapping.empty(), fleet, clusters);
    }

    private static PolicySet plain(String name, List<Resource> inline, Options options) {
        return new PolicySet(name, inline, List.of(), List.of(), List.of(), options);
    }

    private static Shape shape() {
        Shape.Fields shared = Shape.fields()
                .with(Shape.listOf(new EntryShape(true)), "policies")
                .with(Shape.listOf(new EntryShape(false)), "resources", "context")
                .with(Shape.listOf(Requirement.SHAPE), "require")
                .with(Shape.TEXTS, "exclude")
                .with(Shape.TEXT, "out")
                .with(ArgoDestination.SHAPE, "destination")
                .with(Shape.ANY_MAP, "options", "variables", "sources");
        return Shape.fields()
                .with(Shape.ANY, "apiVersion", "kind", "metadata")
                .with(shared.with(Shape.listOf(shared.with(Shape.TEXT, "name")), "clusters"), "spec");
    }

    /** A path or a chart; among the policies also a policy itself. */
    private record EntryShape(boolean inline) implements Shape {
        @Override
        public void check(Node node, String path, Consumer<Diagnostic> problems) {
            if (!inline || isChart(node)) {
                (node instanceof Mapping ? ChartEntry.SHAPE : Shape.TEXT).check(node, path, problems);
            }
        }
    }

    private static boolean isChart(Node entry) {
        return entry.mapping().has("chart");
    }

    private static void checkClusters(Mapping spec) {
        if (spec.has("clusters") && spec.list("clusters").isEmpty()) {
            throw mistake(spec.find("clusters"), "clusters is empty", "list a cluster, or remove the field");
        }
        if (spec.has("clusters") && spec.has("out")) {
            throw mistake(spec.find("out"), "clusters cannot share one out", "give each cluster its own");
        }
        Set<String> names = new HashSet<>();
        for (Node cluster : spec.list("clusters")) {
            String name = cluster.text("name");
            if (!name.matches("[A-Za-z0-9][A-Za-z0-9._-]*")) {
                throw mistake(
                        cluster,
                        name.isEmpty() ? "this cluster has no name" : Node.of(name) + " cannot name a cluster",
                        "give it a name of letters, digits, dots and dashes");
            }
            if (!names.add(name)) {
                throw mistake(cluster, "two clusters are named " + name, "rename one of them");
            }
            if (cluster.mapping("options").has(Option.CLUSTER.key())) {
                throw mistake(cluster.find("options"), "a cluster cannot set option cluster", "remove that option");
            }
        }
    }

    private static Problem mistake(Node node, String message, String hint) {
        return new Problem(InputCode.INVALID_CONFIG, node.at(), message, hint);
    }

    /** What the set says for all clusters, followed or overridden by what one cluster says. */
    private static PolicySet merge(
            Resource set, Mapping cluster, List<ArgoDestination> fleet, List<PolicySet> clusters) {
        Mapping spec = set.body().mapping("spec");
        List<Resource> inline = new ArrayList<>();
        List<ChartEntry> charts = new ArrayList<>();
        for (String list : LISTS) {
            for (Node entry : both(spec, cluster, list)) {
                if (list.equals("policies") && !(entry instanceof Text) && !isChart(entry)) {
                    inline.add(Resource.of(entry));
                } else if (entry instanceof Mapping) {
                    charts.add(ChartEntry.of(list, entry));
                }
            }
        }
        List<String> excluded = new ArrayList<>();
        for (Text pattern : texts(both(spec, cluster, "exclude"))) {
            if (pattern.value().matches("[./]*|[/!].*")) {
                throw mistake(
                        pattern,
                        "exclude cannot take " + pattern,
                        "write a path from this file's folder, such as \"**/skaffold.yaml\"");
            }
            excluded.add(pattern.value());
        }
        FluxVariables variables = FluxVariables.of(spec.mapping("variables"))
                .overriddenBy(FluxVariables.of(cluster.mapping("variables")));
        return new PolicySet(
                set.name().isEmpty() ? PolicySet.DEFAULT_NAME : set.name(),
                inline,
                texts(both(spec, cluster, "policies")),
                texts(both(spec, cluster, "resources")),
                texts(both(spec, cluster, "context")),
                charts,
                Options.of(spec.mapping("options"))
                        .overriddenBy(Options.of(cluster.mapping("options")))
                        .overriddenBy(variables.values().isEmpty() ? Options.NONE : Options.WITH_VARIABLES),
                spec.has("require") || cluster.has("require") ? Requirement.all(spec, cluster) : List.of(),
                new Exclusions(excluded),
                variables,
                SourceKeys.read(spec.mapping("sources").toBuilder()
                        .putAll(cluster.mapping("sources"))
                        .build()),
                ArgoDestination.of((cluster.has("destination") ? cluster : spec).find("destination")),
                fleet,
                (cluster.isEmpty() ? spec : cluster).find("out") instanceof Text out
                        ? Optional.of(out)
                        : Optional.empty(),
                cluster.text("name"),
                clusters);
    }

    private static List<Node> both(Mapping spec, Mapping cluster, String list) {
        List<Node> entries = new ArrayList<>(spec.list(list));
        entries.addAll(cluster.list(list));
        return entries;
    }

    /** The strings among some entries. */
    static List<Text> texts(List<Node> entries) {
        List<Text> texts = new ArrayList<>();
        for (Node entry : entries) {
            if (entry instanceof Text text) {
                texts.add(text);
            }
        }
        return texts;
    }
}
