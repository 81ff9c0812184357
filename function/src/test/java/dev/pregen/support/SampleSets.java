package dev.pregen.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.formats.GoPath;
import dev.pregen.gitops.argocd.ApplicationSet;
import dev.pregen.gitops.argocd.ArgoCluster;
import dev.pregen.gitops.argocd.GeneratorInputs;
import dev.pregen.gitops.argocd.GitFiles;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The repository, the clusters and the cases with which both pregen and the real Argo CD expand ApplicationSets. */
public record SampleSets(String url, Map<String, String> contents) implements GeneratorInputs, GitFiles {
    public static final Map<String, String> FILES = Map.ofEntries(
            Map.entry("README.md", "Some text.\n"),
            Map.entry("root.json", "{\"text\": \"root\"}"),
            Map.entry(".github/workflows/ci.yml", "on: push\n"),
            Map.entry("apps/shop/config.yaml", "team: a\nmap: {a: 2, b: 2}\npath: hidden\n---\nsecond: document\n"),
            Map.entry("apps/shop/deep/config.yaml", "team: first\nteam: last\n"),
            Map.entry("apps/My_App/config.yaml", "# Nothing yet.\n"),
            Map.entry("apps/old/config.yaml", "team: b\n"),
            Map.entry("apps/.hidden/config.yaml", "\uFEFFteam: c\r\non: yes\r\n"),
            Map.entry("lists/two.yaml", "- id: 1\n- null\n"),
            Map.entry("lists/none.yaml", "[]\n"),
            Map.entry("data/values.yaml", """
                    {text: Hello World, three: 3, big: 10000000, half: 0.5, flag: true, empty: '', nothing: null,
                     list: [a, b, c], nulls: [null, 1], map: {a: 1, inner: {k: v}}}
                    """),
            Map.entry("data/one/two/case.yml", "{}"));

    public static final String CLUSTERS = """
            apiVersion: v1
            kind: Secret
            metadata: {name: prod, labels: {argocd.argoproj.io/secret-type: cluster, env: prod}, annotations: {owner: ops}}
            stringData: {name: Prod_EU, server: 'https://prod.example.com', project: team}
            ---
            apiVersion: v1
            kind: Secret
            metadata: {name: dev, labels: {argocd.argoproj.io/secret-type: cluster, env: dev}}
            data: {name: ZGV2, server: aHR0cHM6Ly9kZXYuZXhhbXBsZS5jb20=}
            ---
            apiVersion: v1
            kind: Secret
            metadata: {name: bare, labels: {argocd.argoproj.io/secret-type: cluster}}
            stringData: {name: bare, server: 'https://bare.example.com'}
            ---
            apiVersion: v1
            kind: Secret
            metadata: {name: other}
            stringData: {name: other, server: 'https://other.example.com'}
            """;

    /** One line of templates.txt. The outcome is a string, or the word FAILS or REFUSED. */
    public record TemplateCase(String option, String template, String outcome) {
        public boolean givesText() {
            return outcome.startsWith("\"");
        }
    }

    public static List<TemplateCase> templateCases() {
        return Pattern.compile("(?m)^(?:\\[(zero|error)] )?(.+)\n  => (.+)$")
                .matcher(resource("templates.txt"))
                .results()
                .map(line -> new TemplateCase(Objects.toString(line.group(1), "default"), line.group(2), line.group(3)))
                .toList();
    }

    public List<Node> generatorCases() {
        return Yaml.parseAll(resource("generators.yaml").replace("REPO", url));
    }

    private static String resource(String name) {
        try (InputStream in = SampleSets.class.getResourceAsStream("/applicationsets/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** The set of a case. Without a template it has the given name, and shows a text or else all its parameters. */
    public Resource set(Node fields) {
        String shown = fields.isSet("show") ? fields.text("show") : fields.isTrue("goTemplate") ? "{{ toJson . }}" : "";
        Mapping spec = Mapping.of("template", template(fields.text("name"), List.of(shown))).toBuilder()
                .putAll(fields.mapping().without(List.of("case", "gives", "fails", "show", "name")::contains))
                .build();
        return Resource.of(Yaml.parse(
                        "{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: set, namespace: argocd}}")
                .mapping()
                .with("spec", spec));
    }

    /** A set whose one Application has each template as a value of {@code spec.info}. */
    public Resource set(String option, List<String> templates) {
        return set(Yaml.parse("""
                goTemplate: true
                goTemplateOptions: [missingkey=%1$s]
                generators:
                - matrix:
                    generators:
                    - clusters: {selector: {matchLabels: {env: prod}}, values: {v: w}}
                    - matrix:
                        generators:
                        - git: {repoURL: '%2$s', revision: HEAD, files: [{path: data/one/two/case.yml}]}
                        - git: {repoURL: '%2$s', revision: HEAD, pathParamPrefix: other, files: [{path: data/values.yaml}]}
                """.formatted(option, url)).mapping().with("template", template("cases", templates)));
    }

    private Mapping template(String name, List<String> shown) {
        return Mapping.of("metadata", Mapping.of("name", name))
                .with(
                        "spec",
                        Mapping.of("project", "default")
                                .with("destination", Mapping.of("name", "in-cluster"))
                                .with("source", Mapping.of("repoURL", url).with("path", "apps"))
                                .with(
                                        "info",
                                        Sequence.of(
                                                shown,
                                                text -> Mapping.of("name", "shown")
                                                        .with("value", text))));
    }

    public List<Resource> applications(Resource set) {
        return new ApplicationSet(set).expand(this).applications();
    }

    @Override
    public List<ArgoCluster> clusters() {
        return Yaml.parseAll(CLUSTERS).stream()
                .map(Resource::of)
                .filter(ArgoCluster::isSecret)
                .map(secret -> ArgoCluster.of(secret).orElseThrow())
                .toList();
    }

    @Override
    public Optional<GitFiles> repository(Node repoUrl, String revision) {
        return repoUrl.text().equals(url) ? Optional.of(this) : Optional.empty();
    }

    @Override
    public List<String> folders() {
        return files().stream()
                .flatMap(file -> Stream.iterate(GoPath.dir(file), folder -> !folder.equals("."), GoPath::dir))
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public List<String> files() {
        return contents.keySet().stream().sorted().toList();
    }

    @Override
    public Source read(String path) {
        return Source.decode(path, contents.get(path).getBytes(UTF_8));
    }
}
