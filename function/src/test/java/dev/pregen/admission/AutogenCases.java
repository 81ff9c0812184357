package dev.pregen.admission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pregen.Pregen;
import dev.pregen.e2e.Shell;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.TreeEdits;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Mutate policies for Pods, and the controllers that they are tried on. */
public final class AutogenCases {
    private static final String TEMPLATE =
            "template: {metadata: {labels: {app: web}}, spec: {containers: [{name: a, image: a}, {name: b, image: b}]}}";

    public static final List<Mapping> CONTROLLERS = List.of(
            controller("apps/v1", "Deployment", TEMPLATE),
            controller("batch/v1", "Job", TEMPLATE),
            controller("batch/v1", "CronJob", "jobTemplate: {spec: {" + TEMPLATE + "}}"),
            controller("v1", "ReplicationController", TEMPLATE));

    /**
     * A case of autogen.yaml.
     *
     * @param changes the kinds that the policy changes
     * @param gives a part of each of those afterwards, as JSON
     * @param fails a part of pregen's warning, if Kyverno's copy fails
     */
    public record Case(String name, List<Node> documents, List<String> changes, String gives, String fails) {
        public String yaml() {
            return documents.stream().map(Yaml::write).collect(Collectors.joining("---\n"));
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** The controllers by their kinds, and what pregen said. */
    public record Result(Map<String, Node> objects, String messages) {}

    private AutogenCases() {}

    private static Mapping controller(String apiVersion, String kind, String spec) {
        return Yaml.parse(
                        "{apiVersion: %s, kind: %s, metadata: {name: web, namespace: shop, labels: {own: x}}, spec: {%s}}"
                                .formatted(apiVersion, kind, spec))
                .mapping();
    }

    public static List<Case> all() {
        try (InputStream in = requireNonNull(AutogenCases.class.getResourceAsStream("autogen.yaml"))) {
            return Yaml.parse(new String(in.readAllBytes(), UTF_8)).list().stream()
                    .map(AutogenCases::of)
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static Case of(Node written) {
        List<Node> documents =
                new ArrayList<>(List.of(written.isSet("cel") ? cel(written.mapping("cel")) : classic(written)));
        if (written.isSet("except")) {
            documents.add(Yaml.parse("""
    {apiVersion: kyverno.io/v2, kind: PolicyException, metadata: {name: e, namespace: shop}, spec: {
     match: {any: [{resources: {kinds: [Deployment, Job, CronJob]}}]}, exceptions: [{policyName: m, ruleNames: %s}]}}
    """.formatted(Json.write(written.find("except")))));
        }
        return new Case(
                written.text("name"),
                documents,
                written.texts("changes"),
                written.text("gives"),
                written.text("fails"));
    }

    private static Node classic(Node written) {
        Mapping rule = Yaml.parse(
                        "{name: r, match: {any: [{resources: {kinds: [Pod]}}]}, mutate: {patchStrategicMerge: {spec: {hostname: h}}}}")
                .mapping();
        Mapping metadata = Mapping.of("name", "m");
        return Yaml.parse("{apiVersion: kyverno.io/v1, kind: ClusterPolicy}")
                .mapping()
                .with(
                        "metadata",
                        written.isSet("controllers")
                                ? metadata.with(
                                        "annotations",
                                        Mapping.of(
                                                "pod-policies.kyverno.io/autogen-controllers",
                                                written.find("controllers")))
                                : metadata)
                .with(
                        "spec",
                        Mapping.of(
                                "rules",
                                Sequence.of(written.list("rules"), each -> TreeEdits.fill(each.mapping(), rule))));
    }

    private static Node cel(Mapping spec) {
        return Yaml.parse("{apiVersion: policies.kyverno.io/v1, kind: MutatingPolicy, metadata: {name: m}}")
                .mapping()
                .with("spec", TreeEdits.fill(spec, Yaml.parse("""
    {evaluation: {skipBackgroundRequests: false},
     matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]},
     mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: 'Object{spec: Object.spec{hostname: "h"}}'}}]}
    """).mapping()));
    }

    /** Generates the controllers beside a case's policy. */
    public static Result render(Case tried, Path folder) throws IOException {
        String rules = CONTROLLERS.stream()
                .map(object -> """
    {name: %s, match: {any: [{resources: {kinds: [Namespace]}}]},
     generate: {apiVersion: %s, kind: %1$s, name: web, namespace: shop, data: %s}}
    """.formatted(object.text("kind"), object.text("apiVersion"), Json.write(object)))
                .collect(Collectors.joining(", "));
        Files.writeString(folder.resolve("all.yaml"), tried.yaml() + """
    ---
    {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
    ---
    {apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: make}, spec: {rules: [%s]}}
    """.formatted(rules));
        Pregen.Output output =
                Pregen.run(folder, "render all.yaml --no-strict --validate off --only-generated".split(" ", -1));
        Map<String, Node> objects = new TreeMap<>();
        Yaml.read(new Source("", Shell.succeeded(output)))
                .forEach(document -> objects.put(
                        document.root().text("kind"),
                        Marks.strip(document.root().mapping())));
        return new Result(objects, output.err());
    }
}
